/** The work of the keeper's commands. */
import {
  copyStore,
  findReport,
  grantToken,
  listReports,
  listTables,
  openStore,
  replyTo,
  sceneOfReport,
  StoreError,
  type Store,
} from '../../hall/server/index.js';
import { EXIT } from '../failure.js';
import type { StoreOptions } from '../options.js';
import type { DevOptions } from '../playground.js';
import { printJson, printProblem, printResult, printTable } from '../terminal.js';
import { explainStore, placeOf } from './stores.js';
import { counted } from '../../ui/index.js';

type Options = StoreOptions & { readonly json?: boolean };

async function using<T>(opening: Promise<Store>, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await opening.catch(explainStore);
  return work(store)
    .catch(explainStore)
    .finally(() => store.close());
}

function inHall<T>(options: Options, work: (store: Store) => Promise<T>): Promise<T> {
  return using(openStore(placeOf(options)), work);
}

export async function tables(options: Options): Promise<void> {
  const found = await inHall(options, listTables);
  if (options.json) return printJson(found);
  const rows = found.map(({ code, game, status, turns, opened, players }) => {
    return [code, game, status, String(turns), opened.slice(0, 10), players.join(', ')];
  });
  printTable([['code', 'game', 'status', 'turns', 'opened', 'players'], ...rows]);
}

export async function token(code: string, player: string, options: Options): Promise<void> {
  const granted = await inHall(options, (store) => grantToken(store, code, player));
  if (options.json) return printJson(granted);
  printResult(
    `${granted.name} can type these words in the hall, once and within ten minutes: ${granted.words}`,
  );
  printResult(`Or a program can resume ${granted.code} with this token: ${granted.token}`);
}

export async function reports(options: Options): Promise<void> {
  const found = await inHall(options, listReports);
  if (options.json) return printJson(found);
  if (found.length === 0) printResult('There are no reports.');
  for (const { id, kind, name, round, happened, expected, reply } of found) {
    printResult(
      `${id}: ${kind === 'call' ? `${name} holds a seat for you` : `from ${name}, at round ${round}`}`,
    );
    const parts = Object.entries({ [kind === 'call' ? 'says' : 'happened']: happened, expected, reply });
    printTable(parts.flatMap(([label, text]) => (text ? [['', label, text]] : [])));
  }
}

export async function reply(id: string, text: string, options: Options): Promise<void> {
  await inHall(options, (store) => replyTo(store, id, text));
  if (options.json) printJson({ id, reply: text });
  else printResult(`The player will see the reply to ${id} in the hall.`);
}

export async function open(id: string, options: Options & DevOptions): Promise<void> {
  const [report, scene] = await inHall(options, async (store) => {
    const found = await findReport(store, id);
    return [found, await sceneOfReport(store, found)] as const;
  });
  await (await import('./report.js')).showReport(report, scene, options);
}

async function copy(from: string, to: string, json: boolean | undefined): Promise<void> {
  // A folder whose hall is running takes only the tables that it lacks.
  const openTarget = (): Promise<Store> =>
    openStore(to, { create: true, lock: true }).catch((error: unknown) => {
      if (error instanceof StoreError) return openStore(to, { create: true });
      throw error;
    });
  const result = await using(openStore(from), (source) =>
    using(openTarget(), (target) => copyStore(source, target)),
  );
  const { copied, kept, conflicts } = result;
  if (json) printJson(result);
  else printResult(`Copied ${counted(copied.length, 'table')}, and found ${kept.length} there already.`);
  if (conflicts.length === 0) return;
  process.exitCode = EXIT.problems;
  printProblem({
    code: 'hall-store',
    message: `The target has other lines for ${conflicts.join(', ')}, which were left as they are.`,
    mend: 'If a hall is running on it, stop that and try again. Otherwise copy into an empty folder or database.',
  });
}

export function backup(folder: string, options: Options): Promise<void> {
  return copy(placeOf(options), folder, options.json);
}

export function restore(folder: string, options: Options): Promise<void> {
  return copy(folder, placeOf(options), options.json);
}

export function move(from: string, to: string, options: Pick<Options, 'json'>): Promise<void> {
  return copy(from, to, options.json);
}
