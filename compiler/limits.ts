import { MAX_CELLS } from '../runtime/index.js';

/** Every bound on a spec. Each lies well above real games, and is there to refuse absurd input quickly. docs/reference/limits.md is written from the comments. */
export const LIMITS = {
  /** Bytes in one file. */
  fileBytes: 1024 * 1024,
  /** Bytes in a spec with its parents and every use of a module. */
  totalBytes: 4 * 1024 * 1024,
  /** Bytes in an XLSX workbook, and in its sheets once unpacked. */
  workbookBytes: 16 * 1024 * 1024,
  /** Cells of a workbook, counting the empty ones above and to the left of a value. */
  workbookCells: 2_000_000,
  /** Nesting of lists and maps. */
  yamlDepth: 64,
  /** Keys and values in one file, counting each alias as what it stands for. */
  yamlNodes: 100_000,
  /** Characters in those keys and values. */
  yamlCharacters: 2 * 1024 * 1024,
  /** Ancestors of a spec. */
  parents: 32,
  /** Uses of modules. */
  modules: 100,
  /** Words and signs in an expression. */
  expressionTokens: 2000,
  /** Nested or chained operations in an expression. */
  expressionDepth: 100,
  /** Errors shown in one run. */
  diagnostics: 100,
  /** Kinds of piece. */
  kinds: 1000,
  /** Masked kinds. */
  maskedKinds: 30,
  /** Seats. */
  seats: 16,
  /** Cards, counting copies. */
  cards: 1024,
  /** Subsets that one argument offers at once, where copies of a card are one choice. */
  listedSubsets: 300_000,
  /** Values in a position. */
  slots: 1_000_000,
  /** Values that paused effects keep at once. */
  pausedValues: 1024,
  /** Values in one answer to a question. */
  answerValues: 128,
  /** A counted repeat in a path or a ray. */
  pathRepeat: 64,
  /** Routes of one ray from one cell that `passed` tells apart. On a ray with more, it gives a shortest route. */
  listedRoutes: 1000,
  /** Cells of one piece's shape. */
  shapeCells: 64,
  /** Cells of a board. */
  cells: MAX_CELLS,
  /** Levels. */
  levels: 1000,
  /** The width or height of a level. */
  levelSide: 64,
  /** Levels times the cells of their board. */
  levelCells: 1_000_000,
  /** Nesting of definitions. */
  callDepth: 48,
  /** Steps in the rules, with their definitions written out. */
  ruleSteps: 1_000_000,
  /** Numbers in a listed range, such as a die's faces. */
  rangeLength: 10_000,
  /** Combinations of attributes in one part of a deck, before `where`. */
  deckCombinations: 10_000,
} as const;
