/** Cell names, regions, routes and the state, and the game so far as an example. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isRecord } from '../../../runtime/index.js';
import { Select, Switch } from '../panels/fields.js';
import type { PanelProps } from '../panels/game.js';
import { seatName, type Overlay, type Shown } from '../play/game-store.js';

const NO_TINT = 'None';

/** By label. A place that is the same for every seat is listed once. */
function tintsOf(shown: Shown): Map<string, Overlay> {
  const { regions = {}, routes = {} } = shown.bundle.presentation.seatings[shown.view.names.length] ?? {};
  const tints = new Map<string, Overlay>([[NO_TINT, {}]]);
  for (const [sort, named] of Object.entries({ Region: regions, Route: routes })) {
    for (const [name, bySeat] of Object.entries(named)) {
      const isShared = bySeat.every((cells) => String(cells) === String(bySeat[0]));
      for (const [seat, cells] of (isShared ? bySeat.slice(0, 1) : bySeat).entries()) {
        const stepsAt = (cell: string): string =>
          cells.flatMap((other, i) => (other === cell ? [i + 1] : [])).join(',');
        tints.set(`${sort} ${name}${isShared ? '' : `, ${seatName(shown, seat)}`}`, {
          heat: Object.fromEntries(cells.map((cell) => [cell, 1])),
          ...(sort === 'Route' && { labels: Object.fromEntries(cells.map((cell) => [cell, stepsAt(cell)])) }),
        });
      }
    }
  }
  return tints;
}

function Values({ values }: { values: object }): VNode {
  const textOf = (value: unknown): string =>
    JSON.stringify(
      isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([, it]) => it !== null)) : value,
    );
  return (
    <dl class="values">
      {Object.entries(values).map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{textOf(value)}</dd>
        </>
      ))}
    </dl>
  );
}

export function InspectPanel({ gameStore, shown }: PanelProps): VNode {
  const hasNames = useSignal(true);
  const tint = useSignal(NO_TINT);
  const showsSecrets = useSignal(false);
  const example = useSignal<{ text: string; isCopied: boolean } | undefined>(undefined);
  const tints = tintsOf(shown);
  useEffect(() => {
    gameStore.overlay.value = { ...(hasNames.value && { labels: true }), ...tints.get(tint.value) };
    return () => (gameStore.overlay.value = {});
  }, [hasNames.value, tint.value, shown.bundle]);

  useEffect(() => void (example.value = undefined), [shown.gameRecord, shown.bundle]);

  const copy = async (): Promise<void> => {
    const text = await gameStore.ask('example', shown.gameRecord);
    if (text === undefined) return;
    example.value = { text, isCopied: false };
    // The text is on the page too, for a browser that refuses the clipboard.
    await navigator.clipboard.writeText(text).then(() => (example.value = { text, isCopied: true }), String);
  };
  const { round, turn, phase, variables, zones, board } = showsSecrets.value ? shown.state : shown.view;
  const hasCells = shown.bundle.presentation.cells.length > 0;

  return (
    <>
      {hasCells && (
        <Switch label="Cell names" isOn={hasNames.value} onChange={(isOn) => (hasNames.value = isOn)} />
      )}
      {tints.size > 1 && (
        <Select
          label="Region or route"
          value={tint.value}
          choices={[...tints.keys()].map((name) => [name, name])}
          onChange={(name) => (tint.value = name)}
        />
      )}
      {shown.meta.hasSecrets && (
        <Switch label="Secrets" isOn={showsSecrets.value} onChange={(isOn) => (showsSecrets.value = isOn)} />
      )}
      <h2>State</h2>
      {gameStore.covered.value === undefined && (
        <>
          <Values values={{ round, turn, phase, ...variables, ...zones }} />
          {hasCells && (
            <details>
              <summary>Pieces</summary>
              <Values values={Object.fromEntries(Object.entries(board).filter(([, piece]) => piece))} />
            </details>
          )}
          <details>
            <summary>Events of the last round</summary>
            <Values values={shown.events} />
          </details>
        </>
      )}
      <h2>Example</h2>
      <div class="row">
        <button onClick={copy}>Copy as example</button>
        <span class="quiet" role="status">
          {example.value?.isCopied && 'Copied. Paste it under "examples".'}
        </span>
      </div>
      {example.value && <pre class="example">{example.value.text}</pre>}
    </>
  );
}
