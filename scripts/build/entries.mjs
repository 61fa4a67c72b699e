/** Each is one file with no imports, so that a page can load it with no bundler. */
export const BROWSER_ENTRIES = { table: 'exports/table.ts' };

/** The files of dist/ that Node runs, by name. Those that users import are also in `exports` of package.json. */
export const ENTRIES = {
  index: 'exports/index.ts',
  runtime: 'exports/runtime.ts',
  internal: 'runtime/internal.ts',
  chronicle: 'exports/chronicle.ts',
  bots: 'exports/bots.ts',
  referee: 'exports/referee.ts',
  'referee-worker': 'referee/worker.ts',
  'lab-worker': 'referee/balance/worker.ts',
  'uci-worker': 'referee/uci/worker.ts',
  'training-worker': 'referee/training/worker.ts',
  ledger: 'exports/ledger.ts',
  'ledger-file': 'exports/ledger-file.ts',
  'playground-worker': 'playground/server/compile-worker.ts',
  pgn: 'exports/pgn.ts',
  esbuild: 'integrations/bundlers/esbuild.ts',
  vite: 'integrations/bundlers/vite.ts',
  'boardgame-io': 'integrations/boardgame-io/index.ts',
  client: 'hall/client/index.ts',
  'hall-worker': 'hall/server/rules/worker.ts',
  'hall-compiler': 'hall/server/rules/compile-worker.ts',
  cli: 'cli/main.ts',
};
