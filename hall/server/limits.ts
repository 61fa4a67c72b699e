/** What one address may do. Each is well above what a large party behind one router needs. */
export const DEFAULT_LIMITS = {
  /** Open at once. */
  sockets: 500,
  tablesPerSocket: 1000,
  /** In a minute: pages, files and new sockets. */
  http: 6000,
  /** In a minute: requests over sockets, where each 2 kB counts as one more. */
  requests: 60_000,
  /** In a minute: arrivals at a table, its rules, and pages of a finished game. */
  replays: 6000,
  /** In a minute. */
  talk: 1200,
  /** In an hour: new tables. */
  tables: 2000,
  /** In an hour: reports, calls and moves to another device. */
  reports: 120,
  /** In ten minutes: wrong codes and wrong words. */
  guesses: 60,
};

export type Limits = typeof DEFAULT_LIMITS;
