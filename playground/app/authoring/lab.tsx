/** The balance lab, in a worker of its own. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BalanceReport, Measure } from '../../../referee/index.js';
import {
  EXPERIMENTS,
  GROUPS,
  headlineOf,
  heatCaptionOf,
  htmlOf,
  intervalText,
  measuresOf,
  NOTES,
  valueText,
} from '../../../referee/balance/index.js';
import { messageOf } from '../../protocol.js';
import { PERSON, type Controller } from '../../table/game-record.js';
import { download } from '../browser.js';
import { Select } from '../panels/fields.js';
import type { PanelProps } from '../panels/game.js';
import { CONTROLLER_CHOICES } from '../panels/setup.js';
import { Picture } from '../picture.js';
import { Remote } from '../workers/remote.js';
import type { Link } from './link.js';

const SIZES = [20, 100, 200, 1000];
/** For one game, or one whole experiment. */
const LIMIT_MS = 3_600_000;
const BOT_CHOICES = CONTROLLER_CHOICES.filter(([name]) => name !== PERSON);

interface Result {
  readonly report: BalanceReport;
  readonly heatMap?: string;
}

function MeasureRow({ measure }: { measure: Measure }): VNode {
  const { label, mean, interval, isShare, isSigned, detail } = measure;
  const share = (value: number): string => `${100 * Math.min(1, Math.max(0, value))}%`;
  return (
    <tr>
      <th scope="row">
        {label}
        {detail && <small>{detail}</small>}
      </th>
      <td>
        {valueText(measure)} <small>{intervalText(measure)}</small>
        {isShare && !isSigned && (
          <span
            class="bar"
            style={{
              '--mean': share(mean),
              '--low': share(interval?.[0] ?? mean),
              '--high': share(interval?.[1] ?? mean),
            }}
          />
        )}
      </td>
    </tr>
  );
}

function Report({ report, heatMap }: Result): VNode {
  const measures = measuresOf(report);
  const save = (): void =>
    download(`${report.id}-balance.html`, 'text/html', htmlOf([{ label: report.name, report, heatMap }]));
  return (
    <div class="report">
      <p class="quiet">{headlineOf(report)}. Each figure is followed by its 95% interval.</p>
      <ul>
        {report.verdicts.map((verdict) => (
          <li>{verdict}</li>
        ))}
      </ul>
      {GROUPS.filter((name) => measures.some(({ group }) => group === name)).map((name) => (
        <table>
          <caption>
            {name}
            {NOTES[name] && <small>{NOTES[name]}</small>}
          </caption>
          <tbody>
            {measures.map((measure) => measure.group === name && <MeasureRow measure={measure} />)}
          </tbody>
        </table>
      ))}
      {heatMap && (
        <figure>
          <h2>Where actions end</h2>
          <Picture scene={heatMap} alt="The board, shaded by how many actions ended on each cell" />
          <figcaption class="quiet">{heatCaptionOf(report)}</figcaption>
        </figure>
      )}
      <button onClick={save}>Save the report</button>
    </div>
  );
}

export function LabPanel({
  link,
  gameStore,
  shown,
}: Pick<PanelProps, 'gameStore' | 'shown'> & { link: Link }): VNode {
  const remote = useMemo(() => new Remote(gameStore.host.startWorker, LIMIT_MS), []);
  const games = useSignal(SIZES[1]);
  const bots = useSignal<readonly Controller[]>(['level-1', 'level-1']);
  const progress = useSignal<{ done: number; total: number } | undefined>(undefined);
  const isStopping = useSignal(false);
  const result = useSignal<Result | string | undefined>(undefined);
  const table = JSON.stringify([shown.state.options, shown.state.names.length]);
  const ranOn = useSignal({ key: shown.bundle.key, table });
  const stale =
    link.staleness(ranOn.value.key) ??
    (ranOn.value.table === table
      ? undefined
      : 'This is out of date. The game now has other options or seats.');
  const isBroken = link.build.value?.isBroken;

  const run = async (): Promise<void> => {
    const { options, names } = shown.state;
    const settings = { bots: [...new Set(bots.value)], games: games.value, players: names.length, options };
    [result.value, isStopping.value, progress.value] = [undefined, false, { done: 0, total: 1 }];
    ranOn.value = { key: shown.bundle.key, table };
    try {
      const bundle = await gameStore.host.optimised(shown.bundle);
      const total = await remote.call(bundle, 'beginSample', settings);
      let done = 0;
      for (; done < total && !isStopping.value; done++) {
        progress.value = { done, total };
        // An experiment may be long, so what is known is shown first.
        if (done >= total - EXPERIMENTS.length) result.value = await remote.call(bundle, 'sampleReport');
        await remote.call(bundle, 'sampleGame', done);
      }
      if (done > 0) result.value = await remote.call(bundle, 'sampleReport');
    } catch (error) {
      if (!(isStopping.value && result.value)) result.value = messageOf(error);
    }
    progress.value = undefined;
    remote.end();
  };
  // The first press keeps the games so far, and the second does not wait for the one in play. Nor does a press during the experiments.
  const stop = (): void => {
    if (isStopping.value || result.value) remote.end('The run was stopped.');
    isStopping.value = true;
  };

  return (
    <>
      <p class="quiet">Bots play each other with this game&rsquo;s options, and take each seat in turn.</p>
      {['One bot', 'The other bot'].map((label, i) => (
        <Select
          label={label}
          value={bots.value[i]}
          choices={BOT_CHOICES}
          onChange={(bot) => (bots.value = bots.value.with(i, bot))}
        />
      ))}
      <Select
        label="Games"
        value={games.value}
        choices={SIZES.map((size) => [size, String(size)])}
        onChange={(size) => (games.value = size)}
      />
      <div class="row">
        <button
          class="primary"
          disabled={isBroken && !progress.value}
          onClick={() => (progress.value ? stop() : void run())}
        >
          {!progress.value ? 'Run the lab' : isStopping.value ? 'Stop at once' : 'Stop and report'}
        </button>
        {progress.value && (
          <progress aria-label="Games played" value={progress.value.done} max={progress.value.total} />
        )}
      </div>
      {progress.value && result.value && (
        <p role="status">The games are played. The experiments for the verdicts are still running.</p>
      )}
      <p class="warning" role="status">
        {result.value || progress.value ? stale : isBroken && 'The latest save has errors. Mend them first.'}
      </p>
      <div class={stale && 'stale'}>
        {typeof result.value === 'string' && <p role="alert">{result.value}</p>}
        {typeof result.value === 'object' && <Report {...result.value} />}
      </div>
    </>
  );
}
