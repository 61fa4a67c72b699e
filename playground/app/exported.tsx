/** The entry point of an exported page, which holds its game and its worker as data. */
import { signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import type { Bundle } from '../protocol.js';
import { playingTabs } from './panels/playing.js';
import { Tabs } from './panels/tabs.js';
import { sitDown } from './play/seated.js';
import { Stage } from './play/stage.js';

const { bundle, worker } = JSON.parse(document.getElementById('game')?.textContent ?? '') as {
  bundle: Bundle;
  worker: string;
};
const workerUrl = URL.createObjectURL(new Blob([worker], { type: 'text/javascript' }));
const seated = sitDown(
  {
    bundle: signal(bundle),
    startWorker: () => new Worker(workerUrl),
    optimised: () => Promise.resolve(bundle),
  },
  `game ${location.pathname}`,
);

function Page(): VNode {
  return (
    <>
      <header>
        <h1>{bundle.meta.name}</h1>
      </header>
      <main class="table">
        <Stage {...seated} />
        <Tabs tabs={playingTabs(seated)} />
      </main>
    </>
  );
}

render(<Page />, document.getElementById('app') as HTMLElement);
