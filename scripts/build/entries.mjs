/** The files of dist/ that Node runs, by name. Those that users import are also in `exports` of package.json. */
export const ENTRIES = {
  index: 'compiler/index.ts',
  runtime: 'runtime/index.ts',
  chronicle: 'runtime/chronicle/index.ts',
  bots: 'runtime/bots/index.ts',
  referee: 'referee/index.ts',
  'referee-worker': 'referee/worker.ts',
  'lab-worker': 'referee/lab/worker.ts',
  ledger: 'runtime/ledger/index.ts',
  'ledger-file': 'referee/file-store/index.ts',
  'playground-worker': 'playground/server/compile-worker.ts',
  pgn: 'runtime/pgn/index.ts',
  esbuild: 'compiler/integrations/esbuild.ts',
  vite: 'compiler/integrations/vite.ts',
  'boardgame-io': 'compiler/integrations/boardgame-io.ts',
  cli: 'cli/main.ts',
};
