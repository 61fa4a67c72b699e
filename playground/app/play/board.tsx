/** The picture of the game, which takes the pointer and the keyboard. */
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { sceneOf, spotsOf, toSvg, type PlacedSpot } from '../../../ui/index.js';
import type { Point } from '../../../runtime/index.js';
import { nearestTowards } from '../../table/arrows.js';
import { keyOf, type Token } from '../../table/picking.js';
import { allowsMotion, theme } from '../browser.js';
import { meaningsOf } from './move-input.js';
import { followPointer, localShift, movablePart, spotAt, spotElement } from './pointer.js';
import type { Seated } from './seated.js';
import type { Shown } from './game-store.js';

const SLIDE_MS = 160;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function slideMovedPieces(board: Element, { events }: Shown): void {
  for (const { type, from, to } of events) {
    if (type !== 'move' || typeof from !== 'string' || typeof to !== 'string') continue;
    const piece = movablePart(board, `cell:${to}`);
    const [start, end] = [from, to].map((cell) => spotElement(board, `cell:${cell}`)?.getScreenCTM());
    if (!piece || !start || !end) continue;
    const shift = localShift(piece, { x: start.e - end.e, y: start.f - end.f });
    piece.animate({ translate: [shift, '0 0'] }, { duration: SLIDE_MS, easing: 'ease-out' });
  }
}

export function Board({ gameStore, moveInput }: Seated): VNode {
  const board = useRef<HTMLDivElement>(null);
  const memory = useRef<{ focus?: string; shown?: Shown; wasDropped?: boolean }>({}).current;

  const picture = useComputed(() => {
    const shown = gameStore.shown.value as Shown;
    const { view = shown.view, onTap, ...overlay } = gameStore.overlay.value;
    // People who share a screen and have nothing to hide keep their sides of the board.
    const staysPut = !shown.meta.hasSecrets && gameStore.viewAs.value === undefined;
    const scene = sceneOf(shown.bundle.presentation, view, {
      theme: theme.value,
      flip: gameStore.isFlipped.value,
      bottom: staysPut ? shown.people.at(0) : undefined,
      ...(!onTap && { events: shown.events, ...moveInput.marks.value }),
      ...overlay,
    });
    return { shown, scene, spots: spotsOf(scene) };
  });

  /** A card that lies on a cell is found as that cell. */
  const find = (id: string | undefined): PlacedSpot | undefined =>
    picture
      .peek()
      .spots.find(
        (spot) => spot.id === id || (spot.type === 'cell' && spot.holds?.some((inner) => inner.id === id)),
      );
  const meanings = (id: string | undefined): Token[] => {
    const spot = find(id);
    return spot ? meaningsOf(spot, picture.peek().shown, id) : [];
  };
  const canLift = (id: string): boolean =>
    !gameStore.overlay.peek().onTap && moveInput.canBegin(meanings(id));
  const tap = (id: string | undefined): void => {
    const [spot, { onTap }] = [find(id), gameStore.overlay.peek()];
    memory.focus = id ?? memory.focus;
    if (!spot) moveInput.clear();
    else if (onTap) onTap(spot);
    else if (gameStore.current.peek()) moveInput.point(meanings(id));
  };
  const focus = (spot: PlacedSpot | undefined, takesFocus: boolean): void => {
    const element = spot && spotElement(board.current as Element, spot.id);
    if (!element) return;
    board.current?.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    element.setAttribute('tabindex', '0');
    if (takesFocus) element.focus({ preventScroll: true });
    if (takesFocus) memory.focus = spot.id;
  };

  useEffect(
    () =>
      followPointer(board.current as HTMLElement, {
        tap,
        canLift,
        lift(id) {
          return canLift(id) && moveInput.lift(meanings(id));
        },
        drop(id) {
          memory.wasDropped = true;
          moveInput.drop(meanings(id));
        },
      }),
    [],
  );

  const { shown, scene, spots } = picture.value;
  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const hadFocus = element.contains(document.activeElement);
    const before = memory.shown;
    // The renderer escapes all text, and art has passed the compiler's list of harmless elements.
    element.innerHTML = toSvg(scene, { interactive: true });
    const open = moveInput.pointable.peek();
    const isOpen = (spot: PlacedSpot): boolean =>
      meaningsOf(spot, shown).some((token) => open.has(keyOf(token)));
    for (const spot of spots.filter(isOpen)) spotElement(element, spot.id)?.setAttribute('data-open', '');
    focus(find(memory.focus) ?? spots.find(isOpen) ?? spots.at(0), hadFocus);
    if (before === shown) return;
    const isNextRound = before?.bundle === shown.bundle && shown.state.round === before.state.round + 1;
    if (isNextRound && allowsMotion.peek() && !memory.wasDropped) slideMovedPieces(element, shown);
    Object.assign(memory, { shown, wasDropped: false });
  }, [scene]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const here = find(spotAt(event.target));
    const direction = ARROWS[event.key];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) focus(nearestTowards(spots, here.at, direction), true);
    else if (event.key === 'Enter' || event.key === ' ') tap(here.id);
    else if (event.key.toLowerCase() === 'n') {
      const onward = [...spots.slice(spots.indexOf(here) + 1), ...spots];
      focus(
        onward.find(({ id }) => spotElement(board.current as Element, id)?.hasAttribute('data-open')),
        true,
      );
    } else return;
    event.preventDefault();
  };

  return (
    <div
      class="board"
      ref={board}
      onKeyDown={onKeyDown}
      style={{ '--natural': `${scene.width}px`, '--ratio': scene.width / scene.height }}
    />
  );
}
