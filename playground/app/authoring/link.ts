/** The page's line to the server, for one game. */
import { batch, signal } from '@preact/signals';
import type { Action, Seat, State } from '../../../runtime/index.js';
import type { Divergence } from '../../../match/index.js';
import type { MoveDiagram } from '../../../ui/index.js';
import type { Blame, Build, Bundle, ModelReply } from '../../protocol.js';
import type { Host } from '../play/game-store.js';

const RETRY_MS = 1000;

export class Link implements Host {
  readonly build = signal<Build | undefined>(undefined);
  /** It stays the same object until the game changes. */
  readonly bundle = signal<Bundle | undefined>(undefined);
  readonly connection = signal<'open' | 'lost' | 'refused'>('open');
  private readonly fastest = new WeakMap<Bundle, Promise<Bundle>>();
  /** By bundle and then by table. It holds the bundle itself while the server is being asked. */
  private readonly taught = new WeakMap<Bundle, Map<string, Bundle>>();
  private builds: EventSource | undefined;

  /** `slug` is as an address writes it. */
  constructor(readonly slug: string) {
    this.listen();
    // A browser has six connections for all of a site's tabs, so a hidden tab gives its own up.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.builds?.close() : this.listen(),
    );
  }

  readonly startWorker = (): Worker => new Worker('/app/worker.js');

  /** Throws the server's own words if it refuses. */
  async post<Result>(command: string, body: object = {}, signal?: AbortSignal): Promise<Result> {
    const request = { method: 'POST', body: JSON.stringify(body), signal };
    const response = await fetch(`/api/games/${this.slug}/${command}`, request).catch(() => {
      throw new Error('The server does not answer. Start rulewright dev again.');
    });
    const result: unknown = await response.json();
    if (!response.ok) throw new Error((result as { error: string }).error);
    return result as Result;
  }

  /** Why a result that was reached under the rules of this key is not that of the file as it is saved. */
  staleness(key: string): string | undefined {
    if (this.build.value?.isBroken) return 'This is out of date. The latest save has errors.';
    return key === this.bundle.value?.key ? undefined : 'This is out of date. The spec has changed since.';
  }

  /** Without the server, the plain engine plays the same game more slowly. */
  optimised(bundle: Bundle): Promise<Bundle> {
    const fastest =
      this.fastest.get(bundle) ??
      this.post<string | null>('optimised', { key: bundle.key }).then(
        (engine) => (engine ? { ...bundle, engine } : bundle),
        () => bundle,
      );
    this.fastest.set(bundle, fastest);
    return fastest;
  }

  /** Asking for it sets the server to train it. */
  model({ key }: Bundle, { names, options }: State): Promise<ModelReply> {
    return this.post<ModelReply>('model', { key, seats: names.length, options }).catch(() => null);
  }

  trained(bundle: Bundle, state: State): Bundle {
    const byTable = this.taught.get(bundle) ?? new Map<string, Bundle>();
    const table = JSON.stringify([state.names.length, state.options]);
    if (!byTable.has(table)) {
      this.taught.set(bundle, byTable.set(table, bundle));
      void this.model(bundle, state).then((model) =>
        model && model !== 'coming'
          ? byTable.set(table, { ...bundle, model: model.bytes })
          : byTable.delete(table),
      );
    }
    return byTable.get(table)!;
  }

  diagrams(): Promise<readonly MoveDiagram[]> {
    return this.post('diagrams');
  }

  blame(state: State, seat: Seat, action: Action): Promise<Blame | null> {
    return this.post('blame', { state, seat, action });
  }

  blameDivergence(divergence: Divergence): Promise<Blame | null> {
    return this.post('divergence', divergence);
  }

  private listen(): void {
    this.builds?.close();
    const builds = (this.builds = new EventSource(`/api/games/${this.slug}/builds`));
    builds.onopen = () => (this.connection.value = 'open');
    builds.onerror = () => {
      const isRefused = builds.readyState === EventSource.CLOSED;
      this.connection.value = isRefused ? 'refused' : 'lost';
      // The browser tries again by itself only after a lost connection, but a missing game may come back too.
      if (isRefused) setTimeout(() => this.builds === builds && !document.hidden && this.listen(), RETRY_MS);
    };
    builds.onmessage = ({ data }: MessageEvent<string>) => {
      const build = JSON.parse(data) as Build;
      batch(() => {
        this.build.value = build;
        if (build.bundle && build.bundle.key !== this.bundle.value?.key) this.bundle.value = build.bundle;
      });
    };
  }
}
