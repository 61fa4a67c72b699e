/** Writes `index.ts`, the face of a generated game, and `descriptor.ts`. */
import { partsNeededBy, type Game, type GameDescriptor } from '../../runtime/index.js';
import { code, Code, list, literal, literalKey, NOTHING, typeOnly } from './code.js';
import { constantOf, importOf, RUNTIME, type EmittedModule } from './module.js';

const GAME_MEMBERS: Readonly<Record<keyof Game, string>> = {
  meta: 'The game’s id, name, seats, options and revision.',
  create: 'Starts a game with one seat for each name.',
  actions: 'What a seat may do now, in a stable order.',
  resolve: 'Plays one round, and gives the next state.',
  view: 'What a seat or a spectator may know.',
  needsInput: 'Whether the round waits for a seat.',
  validate: 'Why an input would be refused, or null if it is legal.',
  warning: 'Why a legal input is probably a mistake, or null.',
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

const RUNTIME_EXPORTS = [
  'GameError',
  'IllegalActionError',
  'InputError',
  'RuleError',
  'SPECTATOR',
  'newSeed',
];

/** V8 keeps a larger object as a dictionary, however it is made. */
const MOST_LITERAL_CELLS = 1000;

/** Keys that look like indices make no fast object either. */
const takesLiteral = (cells: readonly string[]): boolean =>
  cells.length > 0 && cells.length <= MOST_LITERAL_CELLS && !cells.some((cell) => /^\d+$/.test(cell));

export function indexModule(descriptor: GameDescriptor): EmittedModule {
  const { meta, names } = descriptor;
  const needed = partsNeededBy(descriptor);
  const hasByCell = takesLiteral(names.cell);
  const parts = [
    ...(hasByCell ? [code`byCell`] : []),
    ...needed.map((name) => code`${Code.name(name)}: ${Code.name(`${name}Part`)}`),
  ];
  const members = Object.entries(GAME_MEMBERS).map(([member, about]) => [
    constantOf(Code.name(member), code`game.${Code.name(member)}`, { about, isExported: true }),
  ]);
  return {
    path: 'index.ts',
    groups: [
      [
        importOf(RUNTIME, ['defineGame', ...needed.map((name) => `${name}Part`)]),
        importOf('./descriptor.js', hasByCell ? ['descriptor', 'byCell'] : ['descriptor']),
        importOf('./rules.js', ['rulesOn']),
        importOf('./types.js', ['Types'], true),
      ],
      [
        { kind: 'ExportDeclaration', moduleSpecifier: RUNTIME, namedExports: RUNTIME_EXPORTS },
        { kind: 'ExportDeclaration', moduleSpecifier: './types.js', isTypeOnly: true },
      ],
      [
        constantOf(
          code`game`,
          code`defineGame${typeOnly(code`<Types>`)}(descriptor, rulesOn${parts.length > 0 ? code`, { ${list(parts)} }` : NOTHING})`,
          { about: meta.name },
        ),
      ],
      ...members,
      [{ kind: 'ExportAssignment', isExportEquals: false, expression: 'game' }],
    ],
  };
}

export function descriptorModule(descriptor: GameDescriptor): EmittedModule {
  const details = {
    type: code`GameDescriptor`,
    isExported: true,
    about: 'The game’s names, and where each thing lies in memory.',
  };
  const hasByCell = takesLiteral(descriptor.names.cell);
  const entries = descriptor.names.cell.map((cell, i) => code`${literalKey(cell)}: values[${i}]`);
  const byCell = constantOf(code`byCell`, code`(values) => ({ ${list(entries)} })`, {
    type: code`ByCell`,
    isExported: true,
    about: 'Makes the board of a state or a view. A literal is the fastest way.',
  });
  return {
    path: 'descriptor.ts',
    groups: [
      [importOf(RUNTIME, hasByCell ? ['GameDescriptor', 'ByCell'] : ['GameDescriptor'], true)],
      [constantOf(code`descriptor`, literal(descriptor), details)],
      hasByCell ? [byCell] : [],
    ],
  };
}
