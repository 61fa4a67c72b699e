import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

export interface Tab {
  readonly name: string;
  readonly content: ComponentChildren;
  /** It stays alive while hidden, so that its work is not lost. */
  readonly isKept?: boolean;
}

export function Tabs({ tabs }: { tabs: readonly Tab[] }): VNode {
  const selected = useSignal(tabs[0].name);
  const opened = useRef(new Set<string>()).current.add(selected.value);

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const index = tabs.findIndex(({ name }) => name === selected.value);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    selected.value = (tabs.at(next) as Tab).name;
    document.getElementById(`tab-${selected.value}`)?.focus();
  };

  return (
    <section class="side" aria-label="Panels" data-tab={selected.value}>
      <div role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
        {tabs.map(({ name }) => (
          <button
            role="tab"
            id={`tab-${name}`}
            aria-controls={`panel-${name}`}
            aria-selected={name === selected.value}
            tabIndex={name === selected.value ? 0 : -1}
            onClick={() => (selected.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(({ name, content, isKept }) => (
        <div
          key={name}
          role="tabpanel"
          id={`panel-${name}`}
          aria-labelledby={`tab-${name}`}
          tabIndex={0}
          hidden={name !== selected.value}
        >
          {(name === selected.value || (isKept && opened.has(name))) && content}
        </div>
      ))}
    </section>
  );
}
