/** Gives `<rulewright-table>` the game on the page, and plays what it sends. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { newSeed } from '../../../runtime/index.js';
import { statusOf } from '../../../ui/index.js';
import {
  defineTable,
  type Notice,
  type RulewrightTable,
  type TableProperties,
} from '../../../ui/table/element/index.js';
import { continued } from '../../table/game-record.js';
import { seatName, type GameStore, type Shown } from './game-store.js';
import type { Seated } from './seated.js';

defineTable();

/** The tag is no element that Preact's types know. */
const Tag = 'rulewright-table' as 'div';
/** Among bots there is nobody for the timing of a pass to tell. */
const QUICK_PASS = [250, 250] as const;

function noticeOf(gameStore: GameStore, shown: Shown): Notice | undefined {
  const { stop } = shown;
  const { text, blame } = gameStore.notice.value ?? {};
  const stopped =
    stop &&
    `The game stops before move ${stop.index + 1}, ${seatName(shown, stop.play.seat)}’s ${stop.play.action}. ${stop.reason}`;
  const detail = blame && `${blame.rule} at ${blame.file.split(/[/\\]/).at(-1)}:${blame.line}\n${blame.text}`;
  return stopped || text ? { text: [stopped ?? [], text ?? []].flat().join(' '), detail } : undefined;
}

function propertiesOf({ gameStore, moveInput }: Seated, shown: Shown): Partial<TableProperties> {
  const { bundle, people, gameRecord, cursor } = shown;
  const { view: drawn, onTap, ...sceneOptions } = gameStore.overlay.value;
  const view = drawn ? { ...shown.view, ...drawn } : shown.view;
  const isCovered = gameStore.covered.value !== undefined;
  // People who share a screen and have nothing to hide keep their sides of the board.
  const staysPut = !shown.meta.hasSecrets && gameStore.viewAs.value === undefined;
  // A pass would erase the moves that can be redone.
  const isAtEnd = cursor === gameRecord.plays.length && !shown.recorded;
  return {
    presentation: bundle.presentation,
    view: isCovered ? undefined : view,
    actions: isCovered || onTap ? [] : shown.offers,
    events: isCovered || onTap ? [] : shown.events,
    status: statusOf(bundle.presentation, shown.view, shown.awaited),
    flip: gameStore.isFlipped.value,
    bottom: staysPut ? people.at(0) : undefined,
    resignable: shown.actor !== undefined && !onTap,
    passDelay: !isAtEnd ? null : people.length > 1 ? undefined : QUICK_PASS,
    proposal: moveInput.proposal.value,
    sceneOptions,
  };
}

function listen(table: RulewrightTable, { gameStore, moveInput }: Seated): void {
  table.addEventListener('action', (event) => {
    event.preventDefault();
    moveInput.take(event.detail);
  });
  table.addEventListener('refuse', ({ detail }) => void moveInput.explain(detail));
  table.addEventListener('cancel', () => moveInput.clear());
  table.addEventListener('resign', () => {
    const shown = gameStore.shown.peek();
    if (shown) gameStore.tell({ ...continued(shown.gameRecord, shown.cursor), resigned: shown.actor });
  });
  table.addEventListener('spot', (event) => {
    const { onTap } = gameStore.overlay.peek();
    if (onTap) event.preventDefault();
    onTap?.(event.detail);
  });
}

export function Table({ shown, ...seated }: Seated & { shown: Shown }): VNode {
  const { gameStore } = seated;
  const element = useRef<HTMLDivElement>(null);
  const table = (): RulewrightTable => element.current as unknown as RulewrightTable;
  const properties = propertiesOf(seated, shown);
  const notice = useMemo(() => noticeOf(gameStore, shown), [gameStore.notice.value, shown]);
  useLayoutEffect(() => listen(table(), seated), []);
  // The table has proposals and notices of its own, which stay until this page has another.
  useLayoutEffect(() => void (table().proposal = properties.proposal), [properties.proposal]);
  useLayoutEffect(() => void (table().notice = notice), [notice]);
  useLayoutEffect(() => {
    const { proposal: _, ...rest } = properties;
    Object.assign(table(), rest);
  });

  const { gameRecord, cursor, awaited, people, view } = shown;
  const botsWait =
    (cursor < gameRecord.plays.length || shown.recorded) && awaited.some((seat) => !people.includes(seat));
  const again = (): void => gameStore.begin({ ...gameRecord.opening, seed: newSeed(), format: undefined });
  const { labels = [] } = shown.meta.options.level ?? {};
  const level = Number(view.options.level);
  const pick = (number: number): void =>
    gameStore.begin({ seed: newSeed(), options: { ...gameRecord.opening.options, level: number } });
  return (
    <Tag ref={element}>
      {labels.length > 1 && (
        <select
          aria-label="Level"
          value={level}
          onChange={({ currentTarget }) => pick(currentTarget.selectedIndex + 1)}
        >
          {labels.map((label, i) => (
            <option value={i + 1}>Level {label}</option>
          ))}
        </select>
      )}
      {level < labels.length && view.outcome?.winners.length ? (
        <button onClick={() => pick(level + 1)}>Next level</button>
      ) : null}
      {view.outcome && <button onClick={again}>Play again</button>}
      {botsWait && <button onClick={() => gameStore.play(shown)}>Play on from here</button>}
    </Tag>
  );
}
