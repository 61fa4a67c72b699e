/** The page's line to the server, for one game. */
import { batch, signal } from '@preact/signals';
import type { Action, Seat, State } from '../../../runtime/index.js';
import type { Divergence } from '../../../match/index.js';
import type { MoveDiagram } from '../../../ui/index.js';
import type { Blame, Build, Bundle } from '../../protocol.js';
import type { Host } from '../play/game-store.js';

export class Link implements Host {
  readonly build = signal<Build | undefined>(undefined);
  /** It stays the same object until the game changes. */
  readonly bundle = signal<Bundle | undefined>(undefined);
  readonly connection = signal<'open' | 'lost' | 'refused'>('open');
  private readonly fastest = new WeakMap<Bundle, Promise<Bundle>>();
  private builds: EventSource | undefined;

  /** `slug` is as an address writes it. */
  constructor(private readonly slug: string) {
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
    builds.onerror = () =>
      (this.connection.value = builds.readyState === EventSource.CLOSED ? 'refused' : 'lost');
    builds.onmessage = ({ data }: MessageEvent<string>) => {
      const build = JSON.parse(data) as Build;
      batch(() => {
        this.build.value = build;
        if (build.bundle && build.bundle.key !== this.bundle.value?.key) this.bundle.value = build.bundle;
      });
    };
  }
}
