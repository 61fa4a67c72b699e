/** Every bound on a spec. Each lies well above real games, and is there to refuse absurd input quickly. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** A spec with its parents and every use of a module. */
  totalBytes: 4 * 1024 * 1024,
  yamlDepth: 64,
  /** Keys and values in one file, counting each alias as what it stands for. */
  yamlNodes: 100_000,
  /** Characters in those keys and values. */
  yamlCharacters: 2 * 1024 * 1024,
  parents: 32,
  modules: 100,
  expressionTokens: 2000,
  expressionDepth: 100,
  diagnostics: 100,
  kinds: 1000,
  seats: 16,
  cards: 1024,
  /** The subsets that one argument could ever be, and those that it may offer at once. */
  subsets: 2 ** 28,
  listedSubsets: 100_000,
  /** The values that a subset's members come from. */
  subsetValues: 10_000,
  slots: 1_000_000,
  pathRepeat: 64,
} as const;
