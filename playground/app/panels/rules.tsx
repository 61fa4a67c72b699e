import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { cardScene, diagramScene } from '../../../ui/index.js';
import { theme } from '../browser.js';
import { Picture } from '../picture.js';
import type { PanelProps } from './game.js';

/** The spec's `about`, a diagram of how each piece moves, and the cards that have words. */
export function RulesPanel({ gameStore: { host }, shown: { bundle } }: PanelProps): VNode {
  const { meta, presentation } = bundle;
  const diagrams = useSignal(presentation.diagrams);
  useEffect(() => void host.diagrams?.().then((found) => (diagrams.value = found), String), [bundle]);
  const figures = useMemo(
    () =>
      diagrams.value.map((diagram) => (
        <figure>
          <Picture scene={diagramScene(presentation, diagram, theme.value)} />
          <figcaption>{diagram.caption}</figcaption>
        </figure>
      )),
    [diagrams.value, theme.value],
  );
  const cards = useMemo(
    () =>
      presentation.cards
        .filter(({ face }) => face)
        .map((card) => <Picture scene={cardScene(presentation, card)} />),
    [presentation],
  );
  return (
    <div class="rules">
      {(meta.about.trim() || 'The spec has no "about" text.').split(/\n\s*\n/).map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      {figures.length > 0 && (
        <>
          <h2>Pieces</h2>
          <p class="quiet">A dot marks a move, and a ring marks a capture.</p>
          <div class="diagrams">{figures}</div>
        </>
      )}
      {cards.length > 0 && (
        <>
          <h2>Cards</h2>
          <div class="diagrams">{cards}</div>
        </>
      )}
      <h2>Keys</h2>
      <p class="quiet">
        On the board, the arrow keys move, <kbd>N</kbd> goes to the next legal choice, <kbd>Enter</kbd>{' '}
        chooses and <kbd>Esc</kbd> cancels.
      </p>
    </div>
  );
}
