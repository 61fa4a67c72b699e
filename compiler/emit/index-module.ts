/** Writes `index.ts`, the face of a generated game, and `blueprint.ts`. */
import type { Blueprint } from '../../runtime/blueprint.js';
import type { Game } from '../../runtime/contract.js';
import { Code, code, literal } from './code.js';
import { constantOf, importOf, RUNTIME, type EmittedModule } from './module.js';

const GAME_MEMBERS: Readonly<Record<keyof Game, string>> = {
  meta: 'The game’s id, name, seats, options and revision.',
  create: 'Starts a game with one seat for each name.',
  actions: 'What a seat may do now, in a stable order.',
  resolve: 'Plays one round, and gives the next state.',
  view: 'What a seat or a spectator may know.',
  needsInput: 'Whether the round waits for a seat.',
  validate: 'Why an input would be refused, or null if it is legal.',
  outcome: 'The result, or null while the game goes on.',
  events: 'What the last round did, as far as the viewer may know.',
  invariants: 'One line for each invariant that does not hold.',
  formatAction: 'Writes an action as text.',
  parseAction: 'Reads a legal action from its text or an unambiguous short form.',
  formatPosition: 'Writes the position as a string.',
  parsePosition: 'Starts a game from a position string.',
  determinize: 'A state that the viewer cannot tell from this one.',
  facts: 'The outcome, length, options and tallies of a game.',
  bot: 'The spec’s own bot. Hand it a determinized state.',
  seatsFor: 'The allowed seat counts.',
  positionOf: 'A mutable position, for counting and sampling at full speed.',
};

const RUNTIME_EXPORTS = ['GameError', 'IllegalActionError', 'InputError', 'RuleError', 'SPECTATOR'];

export function indexModule({ meta }: Blueprint): EmittedModule {
  const members = Object.entries(GAME_MEMBERS).map(([member, about]) => [
    constantOf(Code.name(member), code`game.${Code.name(member)}`, { about, isExported: true }),
  ]);
  return {
    path: 'index.ts',
    groups: [
      [
        importOf(RUNTIME, ['defineGame']),
        importOf('./blueprint.js', ['blueprint']),
        importOf('./rules.js', ['rules']),
        importOf('./types.js', ['Types'], true),
      ],
      [
        { kind: 'ExportDeclaration', moduleSpecifier: RUNTIME, namedExports: RUNTIME_EXPORTS },
        { kind: 'ExportDeclaration', moduleSpecifier: './types.js', isTypeOnly: true },
      ],
      [constantOf(code`game`, code`defineGame<Types>(blueprint, rules)`, { about: meta.name })],
      ...members,
      [{ kind: 'ExportAssignment', isExportEquals: false, expression: 'game' }],
    ],
  };
}

export function blueprintModule(blueprint: Blueprint): EmittedModule {
  const details = {
    type: code`Blueprint`,
    isExported: true,
    about: 'The game’s names, and where each thing lies in memory.',
  };
  return {
    path: 'blueprint.ts',
    groups: [
      [importOf(RUNTIME, ['Blueprint'], true)],
      [constantOf(code`blueprint`, literal(blueprint), details)],
    ],
  };
}
