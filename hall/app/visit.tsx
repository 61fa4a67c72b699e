/** The page of one table: it takes the seat that this browser holds, or else a place in the gallery. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { HallError, type Hall, type Table } from '../client/index.js';
import { ownName } from './fields.js';
import { Game } from './game.js';
import { Lobby } from './lobby.js';
import { arriving, followLink, problem, useAnswer } from './session.js';
import { noteRefusal, savedSeat, saveSeat } from './storage.js';

const RETRY_MS = 1500;

async function arrive(hall: Hall, code: string, isWanted: () => boolean): Promise<Table | undefined> {
  const entered = arriving.get(code);
  if (arriving.delete(code)) return entered;
  while (isWanted()) {
    const token = savedSeat(code)?.token;
    try {
      const table = await (token ? hall.resume(code, token) : hall.watch(code, { name: ownName() }));
      if (token) saveSeat(code, { at: Date.now() });
      return table;
    } catch (error) {
      if (!(error instanceof HallError) || !['bad-token', 'unavailable'].includes(error.code)) throw error;
      if (error.code === 'bad-token') noteRefusal(code, token!);
      if (token && !savedSeat(code)) problem.value = 'This device no longer holds a seat here.';
      else await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
  return undefined;
}

/** The same table, made so that a component which reads it is drawn again at each update. */
function observed(table: Table): Table {
  const updates = signal(0);
  table.subscribe(() => (updates.value = updates.peek() + 1));
  return new Proxy(table, {
    get: (target, name) => (void updates.value, Reflect.get(target, name) as unknown),
  });
}

function AtTable({
  hall,
  table,
  onSeated,
}: {
  hall: Hall;
  table: Table;
  onSeated: (table: Table) => void;
}): VNode {
  const rules = useAnswer(() => table.rules(), []);
  const { name, status } = table.info;
  useEffect(() => void (document.title = `${table.isMyMove ? 'Your move in ' : ''}${name}`));
  if (!rules) return <main class="narrow quiet">Loading the rules…</main>;
  return status === 'lobby' ? (
    <Lobby {...{ hall, table, rules, onSeated }} />
  ) : (
    <Game {...{ table, rules }} />
  );
}

export function Visit({ hall, code }: { hall: Hall; code: string }): VNode {
  const [table, setTable] = useState<Table>();
  const [failure, setFailure] = useState('');
  const [visits, setVisits] = useState(0);
  const shown = useMemo(() => table && observed(table), [table]);

  useEffect(() => {
    let isWanted = true;
    arrive(hall, code, () => isWanted).then(
      (found) => (isWanted ? setTable(found) : found?.close()),
      (error: Error) => setFailure(error.message),
    );
    return () => void (isWanted = false);
  }, [visits]);

  useEffect(() => {
    const update = (): void => {
      if (!table?.isClosed) return;
      // The seat has gone, and there may be a place in the gallery.
      noteRefusal(code, table.token);
      setTable(undefined);
      setVisits((count) => count + 1);
    };
    const stop = table?.subscribe(update);
    update();
    return () => {
      stop?.();
      table?.close();
    };
  }, [table]);

  const onSeated = (seated: Table): void => {
    saveSeat(seated.code, { token: seated.token });
    setTable(seated);
  };
  if (shown) return <AtTable key={shown.token} hall={hall} table={shown} onSeated={onSeated} />;
  return (
    <main class="narrow">
      <p role={failure ? 'alert' : undefined}>{failure || 'Finding the table…'}</p>
      {failure && (
        <a href="/" onClick={followLink}>
          Back to the hall
        </a>
      )}
    </main>
  );
}
