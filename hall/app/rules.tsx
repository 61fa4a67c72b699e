import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, cardScene, diagramScene, spaced, toSvg } from '../../ui/index.js';
import type { Rules, TableInfo } from '../client/index.js';

/** The spec's `about`, this table's options, a diagram of how each piece moves, and the cards that have words. */
export function RulesPage({
  rules: { meta, presentation },
  options,
}: {
  rules: Rules;
  options: TableInfo['options'];
}): VNode {
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const figures = useMemo(
    () =>
      presentation.diagrams.map((diagram) => (
        <figure>
          <img
            alt=""
            src={`data:image/svg+xml,${encodeURIComponent(toSvg(diagramScene(presentation, diagram, theme)))}`}
          />
          <figcaption>{diagram.caption}</figcaption>
        </figure>
      )),
    [presentation, theme],
  );
  const cards = useMemo(
    () =>
      presentation.cards
        .filter(({ face }) => face)
        .map((card) => cardScene(presentation, card))
        .map((scene) => (
          <img alt={scene.label} src={`data:image/svg+xml,${encodeURIComponent(toSvg(scene))}`} />
        )),
    [presentation],
  );
  return (
    <div class="stack">
      {(meta.about.trim() || 'The designer has not written the rules out.')
        .split(/\n\s*\n/)
        .map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      {Object.entries(options).map(([name, value]) => (
        <p>
          <b>
            {capitalised(spaced(name))}:{' '}
            {value === true ? 'yes' : value === false ? 'no' : spaced(String(value))}.
          </b>{' '}
          {meta.options[name].about}
        </p>
      ))}
      {figures.length > 0 && <p class="quiet">A dot marks a move, and a ring marks a capture.</p>}
      <div class="diagrams">
        {figures}
        {cards}
      </div>
    </div>
  );
}
