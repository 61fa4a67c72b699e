/** A game's public functions, with its own types. */
import type { Game } from '../../../runtime/index.js';
import { markAsType } from '../code.js';
import { documented, importOf, type Declaration } from '../module.js';
import { LAYERS, type LayerName } from './layers.js';

export type FunctionName = Exclude<keyof Game, 'meta'>;

interface Signature {
  /** The last module whose rules it needs. */
  readonly layer: LayerName;
  readonly parameters: readonly string[];
  readonly returns: string;
  readonly about: string;
}

export const API: Readonly<Record<FunctionName, Signature>> = {
  create: {
    layer: 'create',
    parameters: [
      'names: readonly string[]',
      'seed: runtime.Seed',
      'rules?: number',
      'options?: Partial<Options>',
    ],
    returns: 'State',
    about: 'Starts a game with one seat for each name. `rules` is a revision, by default the latest.',
  },
  actions: {
    layer: 'actions',
    parameters: ['state: State', 'request: { readonly playerId: Seat }'],
    returns: 'Action[]',
    about: 'What a seat may do now, in a stable order.',
  },
  resolve: {
    layer: 'resolve',
    parameters: ['state: State', 'inputs: { readonly [seat: Seat]: Action }'],
    returns: 'State',
    about:
      'Plays one round, and gives the next state. Throws an `IllegalActionError` on a refused or missing input.',
  },
  view: {
    layer: 'view',
    parameters: ['state: State', 'viewer: runtime.Viewer'],
    returns: 'View',
    about: 'What a seat or a spectator may know.',
  },
  needsInput: {
    layer: 'actions',
    parameters: ['state: State', 'seat: Seat'],
    returns: 'boolean',
    about: 'Whether the round waits for a seat.',
  },
  validate: {
    layer: 'resolve',
    parameters: ['state: State', 'seat: Seat', 'input: Action'],
    returns: 'string | null',
    about: 'Why an input would be refused, or null if it is legal.',
  },
  warning: {
    layer: 'queries',
    parameters: ['state: State', 'seat: Seat', 'input: Action'],
    returns: 'string | null',
    about: 'Why a legal input is probably a mistake, or null.',
  },
  outcome: {
    layer: 'view',
    parameters: ['state: State'],
    returns: 'Outcome | null',
    about: 'The result, or null while the game goes on.',
  },
  events: {
    layer: 'view',
    parameters: ['state: State', 'viewer: runtime.Viewer'],
    returns: 'Event[]',
    about: 'What the last round did, as far as the viewer may know.',
  },
  invariants: {
    layer: 'queries',
    parameters: ['state: State'],
    returns: 'string[]',
    about: 'One line for each invariant that does not hold.',
  },
  formatAction: {
    layer: 'engine',
    parameters: ['action: Action'],
    returns: 'string',
    about: 'Writes an action as text.',
  },
  parseAction: {
    layer: 'queries',
    parameters: ['state: State', 'seat: Seat', 'text: string'],
    returns: 'Action',
    about: 'Reads a legal action from its text or an unambiguous short form.',
  },
  formatPosition: {
    layer: 'queries',
    parameters: ['state: State'],
    returns: 'string',
    about: 'Writes the position as a string.',
  },
  parsePosition: {
    layer: 'queries',
    parameters: ['text: string', 'settings?: runtime.PositionSettings<Types>'],
    returns: 'State',
    about: 'Starts a game from a position string.',
  },
  determinize: {
    layer: 'queries',
    parameters: ['state: State', 'viewer: runtime.Viewer', 'seed: runtime.Seed'],
    returns: 'State',
    about: 'A state that the viewer cannot tell from this one.',
  },
  facts: {
    layer: 'view',
    parameters: ['state: State'],
    returns: 'Facts',
    about: 'The outcome, length, options and tallies of a game.',
  },
  bot: {
    layer: 'queries',
    parameters: ['state: State', 'request: runtime.BotRequest<Types>'],
    returns: 'Action',
    about: 'The spec’s own bot. Hand it a determinized state.',
  },
  seatsFor: {
    layer: 'engine',
    parameters: ['options?: Partial<Options>'],
    returns: 'number[]',
    about: 'The allowed seat counts.',
  },
  positionOf: {
    layer: 'search',
    parameters: ['state: State'],
    returns: 'runtime.Position<Types>',
    about: 'A mutable position, for counting and sampling at full speed.',
  },
};

/** These lie in modules of their own names, beside their rules. */
export const MAIN_FUNCTIONS = ['create', 'actions', 'resolve', 'view'] as const;

const gameTypesIn = (text: string): string[] => text.match(/(?<![\w.])(?!Partial)[A-Z]\w+/g) ?? [];

/** The runtime knows no game's names, so a result that has some is narrowed by an assertion. */
export function publicFunction(name: FunctionName): Declaration {
  const { layer, returns, about } = API[name];
  const parameters = API[name].parameters.map((text) => {
    const [, parameter, mark, type] = /^(\w+)(\??): (.*)/.exec(text)!;
    return { name: parameter, type, hasQuestionToken: mark !== '' };
  });
  const args = [LAYERS[layer].engine, ...parameters.map((parameter) => parameter.name)].join(', ');
  const assertion = gameTypesIn(returns).length > 0 ? markAsType(` as ${returns}`) : '';
  return {
    kind: 'Function',
    ...documented({ about, isExported: true }),
    name,
    parameters,
    returnType: returns,
    statements: [`return runtime.${name}(${args})${assertion};`],
  };
}

/** Imports the game's types that these functions mention. */
export function typeImportFor(names: readonly FunctionName[]): Declaration {
  const used = names.flatMap((name) => gameTypesIn([...API[name].parameters, API[name].returns].join()));
  return importOf('./types.js', [...new Set(used)].sort(), true);
}
