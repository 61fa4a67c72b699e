/** These need PostgreSQL, and `npm run test:postgres` starts one. */
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../hall/index.js';
import { workspace } from '../cli/workspace.js';
import { DATABASE, HEAP, pair, place, serve, visit } from './halls.js';

describe.runIf(DATABASE)('two processes on one database', () => {
  test('either serves any table, one move wins a race, and killing one loses nothing', async () => {
    const { flags, store } = await place();
    const [one, two] = await Promise.all([1, 2].map(() => serve([HEAP.path, '--port', '0', ...flags])));
    const [here, there] = [await visit(one.url), await visit(two.url)];
    const [ada, ben] = await pair(here, 'heap', { options: { size: 100 } }, there);
    await ada.until(() => ada.info.players.every(({ isPresent }) => isPresent));
    const twin = await there.resume(ada.code, ada.token);
    const race = await Promise.allSettled([ada.play('take 1'), twin.play('take 2')]);
    expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    twin.close();
    await ben.until(() => ben.isMyMove);
    await ben.say('Hello');
    await ben.play('take 1');
    await ada.until(() => ada.isMyMove && ada.talk.length === 1);

    const admin = new pg.Client(store);
    await admin.connect();
    const others = 'FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
    await admin.query(`SELECT pg_terminate_backend(pid) ${others}`).finally(() => admin.end());
    await ada.play('take 1');
    await one.stop('SIGKILL');
    await ben.until(() => ben.view?.round === 3 && !ben.info.players[0].isPresent);
    expect((await there.resume(ada.code, ada.token)).view).toEqual(ada.view);
    expect(await two.stop('SIGTERM')).toBe(0);
  });

  test('a folder moves into the database and back', async () => {
    const [folder, database] = [await place(''), await place()];
    const space = workspace();
    const first = await serve([HEAP.path, '--port', '0', ...folder.flags]);
    const [ada, ben] = await pair(await visit(first.url), 'heap');
    await ada.play('take 1');
    await first.stop('SIGTERM');
    expect(space.rulewright('hall', 'move', folder.store, database.store).stdout).toContain('Copied 1 table');
    await serve([HEAP.path, '--port', first.port, ...database.flags]);
    await ben.play('take 2');
    await ben.offerTakeback();
    await ada.answerTakeback(true);
    expect(space.rulewright('hall', 'move', database.store, folder.store).status).toBe(0);
    const stores = await Promise.all([folder, database].map(({ store }) => openStore(store)));
    const [moved, original] = await Promise.all(
      stores.map((it) => it.read(ada.code).finally(() => it.close())),
    );
    expect(moved).toEqual(original);
    expect(space.rulewright('gate', folder.store).stdout).toContain('(1 round)');
  });
});
