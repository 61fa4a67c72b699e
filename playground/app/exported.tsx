/** The entry point of an exported page, which holds its game and its worker as data. */
import { signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import type { Bundle } from '../protocol.js';
import { EarlierGames, keepEarlierGames } from './panels/earlier-games.js';
import { playingTabs } from './panels/playing.js';
import { Tabs } from './panels/tabs.js';
import { sitDown } from './play/seated.js';
import { Stage } from './play/stage.js';

const { bundle, worker } = JSON.parse(document.getElementById('game')?.textContent ?? '') as {
  bundle: Bundle;
  worker: string;
};
const workerUrl = URL.createObjectURL(new Blob([worker], { type: 'text/javascript' }));
const key = `game ${location.pathname}`;
const seated = sitDown(
  {
    bundle: signal(bundle),
    startWorker: () => new Worker(workerUrl),
    optimised: () => Promise.resolve(bundle),
  },
  key,
);
keepEarlierGames(seated.gameStore, key);

function Page(): VNode {
  return (
    <>
      <header>
        <h1>{bundle.meta.name}</h1>
        <EarlierGames gameStore={seated.gameStore} />
      </header>
      <main class="table">
        <Stage {...seated} />
        <Tabs tabs={playingTabs(seated)} />
      </main>
    </>
  );
}

render(<Page />, document.getElementById('app') as HTMLElement);
