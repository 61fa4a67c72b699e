/** A game's page in the playground. */
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isError, messageOf } from '../../protocol.js';
import { formatAddress } from '../../table/address.js';
import { storage, stored } from '../browser.js';
import { EarlierGames } from '../panels/earlier-games.js';
import { gameTab, playingTabs } from '../panels/playing.js';
import { Tabs } from '../panels/tabs.js';
import type { Seated } from '../play/seated.js';
import { Stage } from '../play/stage.js';
import { Findings } from './findings.js';
import { InspectPanel } from './inspect.js';
import { LabPanel } from './lab.js';
import type { Link } from './link.js';
import { PositionPanel, type PositionDraft } from './position.js';
import { RefereePanel } from './referee.js';
import { SourcePanel } from './source.js';

const TROUBLES = {
  lost: 'The server has stopped. This page goes on when rulewright dev is back.',
  refused: 'This playground has no such game.',
};

export function Workshop({ link, seated }: { link: Link; seated: Seated }): VNode {
  const { gameStore } = seated;
  const [build, connection] = [link.build.value, link.connection.value];
  const name = link.bundle.value?.meta.name ?? build?.path ?? 'Rulewright';
  useEffect(() => void (document.title = name), [name]);

  // What was said about the game under the old rules may be untrue under the new.
  const rules = link.bundle.value;
  useEffect(() => () => void (rules && (gameStore.notice.value = undefined)), [rules]);
  const draft = useMemo(() => stored<PositionDraft>(`position ${link.slug}`), []);

  const copy = async (): Promise<void> => {
    try {
      const slug = encodeURIComponent(await link.post<string>('copy'));
      // Through storage, the game's secrets stay out of the browser's history.
      const address = formatAddress(gameStore.gameRecord.value);
      location.href = `/play/${slug}${storage.write(`game ${slug}`, address) ? '' : `#${address}`}`;
    } catch (error) {
      gameStore.notice.value = { text: `No copy was made. ${messageOf(error)}` };
    }
  };
  const shown = gameStore.shown.value;
  const tabs = [
    ...playingTabs(seated),
    { name: 'Source', isKept: true, content: build && <SourcePanel link={link} build={build} /> },
    { name: 'Position', content: shown && <PositionPanel {...{ gameStore, shown, draft }} /> },
    gameTab(seated, 'Inspect', InspectPanel),
    { name: 'Referee', isKept: true, content: shown && <RefereePanel link={link} gameStore={gameStore} /> },
    { name: 'Lab', isKept: true, content: shown && <LabPanel {...{ link, gameStore, shown }} /> },
  ];

  return (
    <>
      <header>
        <a href="/">Games</a>
        <h1>{name}</h1>
        <span class="quiet state" role="status">
          {connection !== 'open'
            ? TROUBLES[connection]
            : !build
              ? 'Compiling'
              : !build.isBundled && build.path}
        </span>
        {build?.failedExamples && (
          <details class="menu" name="header">
            <summary class="warning">Examples fail</summary>
            <div tabIndex={0}>
              <Findings findings={build.failedExamples} />
            </div>
          </details>
        )}
        <EarlierGames gameStore={gameStore} />
        {build?.isBundled && <button onClick={copy}>Copy to edit</button>}
      </header>
      <main class="table">
        <Stage {...seated}>
          {build?.isBroken && (
            <div class="sheet" role="alert" tabIndex={0}>
              <h2>
                {shown ? 'This save has errors. The board shows the last good one.' : 'The spec has errors.'}
              </h2>
              <Findings findings={build.findings.filter(isError)} />
            </div>
          )}
        </Stage>
        <Tabs tabs={tabs} />
      </main>
    </>
  );
}
