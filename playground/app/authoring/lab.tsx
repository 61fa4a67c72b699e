/** The balance lab, in a worker of its own. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Illustrated } from '../../../referee/balance/index.js';
import { messageOf, type Bundle } from '../../protocol.js';
import { PERSON } from '../../table/game-record.js';
import { pause } from '../browser.js';
import { Select } from '../panels/fields.js';
import type { PanelProps } from '../panels/game.js';
import { CONTROLLER_CHOICES } from '../panels/setup.js';
import { Remote } from '../workers/remote.js';
import { LabReport } from './lab-report.js';
import type { Link } from './link.js';

const LENGTHS: Readonly<Record<string, { games?: number; seconds?: number }>> = {
  '20 games': { games: 20 },
  '200 games': { games: 200 },
  '2 minutes, trained': { seconds: 120 },
  '10 minutes, trained': { seconds: 600 },
};
/** For one game, or one proof. */
const LIMIT_MS = 600_000;
const ASK_AGAIN_MS = 1000;
const USUAL_BOT = 'level-1';

const STAGES: Readonly<Record<string, string>> = {
  training: 'The bots are training, for up to a minute.',
  proof: 'Looking for a proof.',
  games: 'Playing the games.',
  seats: 'Comparing the seats.',
  strategies: 'Playing the strategies.',
  openings: 'Trying the openings.',
  actions: 'Testing the actions.',
  worth: 'Finding what each choice is worth.',
  pieces: 'Valuing the pieces.',
};

export function LabPanel({
  link,
  gameStore,
  shown,
}: Pick<PanelProps, 'gameStore' | 'shown'> & { link: Link }): VNode {
  const remote = useMemo(() => new Remote(gameStore.host.startWorker, LIMIT_MS), []);
  const length = useSignal('2 minutes, trained');
  const bots = useSignal<readonly string[]>([USUAL_BOT, USUAL_BOT]);
  const progress = useSignal<{ stage: string; share?: number } | undefined>(undefined);
  const isStopping = useSignal(false);
  const result = useSignal<Illustrated | string | undefined>(undefined);
  const table = JSON.stringify([shown.state.options, shown.state.names.length]);
  const ranOn = useSignal({ key: shown.bundle.key, table });
  const stale =
    link.staleness(ranOn.value.key) ??
    (ranOn.value.table === table
      ? undefined
      : 'This is out of date. The game now has other options or seats.');
  const isBroken = link.build.value?.isBroken;
  const choices = [
    ...CONTROLLER_CHOICES.filter(([name]) => name !== PERSON),
    ...shown.strategies.map((name) => [name, name] as const),
  ];

  const trained = async (bundle: Bundle): Promise<Bundle> => {
    for (progress.value = { stage: 'training' }; !isStopping.value; await pause(ASK_AGAIN_MS)) {
      const model = await link.model(bundle, shown.state);
      if (model !== 'coming') return { ...bundle, model: model?.bytes };
    }
    throw new Error('The run was stopped.');
  };
  const run = async (): Promise<void> => {
    const { options, names } = shown.state;
    const chosen = [...new Set(bots.value)];
    const settings = {
      ...LENGTHS[length.value],
      bots: chosen.join() === USUAL_BOT ? undefined : chosen,
      players: names.length,
      options,
    };
    [result.value, isStopping.value, progress.value] = [undefined, false, { stage: 'proof' }];
    ranOn.value = { key: shown.bundle.key, table };
    try {
      const optimised = await gameStore.host.optimised(shown.bundle);
      const bundle = settings.seconds ? await trained(optimised) : optimised;
      await remote.call(bundle, 'beginLab', settings);
      for (let step; !isStopping.value && (step = await remote.call(bundle, 'workInLab'));) {
        // An experiment may be long, so what is known is shown first.
        const isNews = step.stage !== progress.value.stage && !['proof', 'games'].includes(step.stage);
        progress.value = step;
        if (isNews) result.value = await remote.call(bundle, 'labReport', false);
      }
      result.value = await remote.call(bundle, 'labReport', true);
    } catch (error) {
      if (!(isStopping.value && result.value)) result.value = messageOf(error);
    }
    progress.value = undefined;
    remote.end();
  };
  // The first press waits for the game in play, and the second does not.
  const stop = (): void => {
    if (isStopping.value) remote.end('The run was stopped.');
    isStopping.value = true;
  };
  const open = async (ledger: string, finding: string): Promise<void> => {
    const opened = await gameStore.ask('openLedger', ledger);
    // With people in its seats, the game waits to be gone through.
    if (opened)
      gameStore.tell(
        { ...opened.gameRecord, controllers: shown.state.names.map(() => PERSON) },
        stale ? undefined : finding,
      );
  };

  return (
    <>
      <p class="quiet">Bots play each other with this game&rsquo;s options, and take each seat in turn.</p>
      {['One bot', 'The other bot'].map((label, i) => (
        <Select
          label={label}
          value={bots.value[i]}
          choices={choices}
          onChange={(bot) => (bots.value = bots.value.with(i, bot))}
        />
      ))}
      <Select
        label="Length"
        value={length.value}
        choices={Object.keys(LENGTHS).map((name) => [name, name])}
        onChange={(name) => (length.value = name)}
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
          <progress
            key={progress.value.share === undefined}
            aria-label="Progress"
            value={progress.value.share}
          />
        )}
      </div>
      <p role="status">{progress.value && STAGES[progress.value.stage]}</p>
      <p class="warning" role="status">
        {result.value || progress.value ? stale : isBroken && 'The latest save has errors. Mend them first.'}
      </p>
      <div class={stale && 'stale'}>
        {typeof result.value === 'string' && <p role="alert">{result.value}</p>}
        {typeof result.value === 'object' && (
          <LabReport run={result.value} onOpen={(ledger, finding) => void open(ledger, finding)} />
        )}
      </div>
    </>
  );
}
