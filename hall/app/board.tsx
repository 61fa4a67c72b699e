/** Joins `<rulewright-table>` to a seat. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { defineTable, type RulewrightTable, type TableEvent } from '../../ui/table/element/index.js';
import type { Frame, HallError, Rules, Table } from '../client/index.js';
import { preferences } from './storage.js';
import { namesAt, resultText } from './words.js';

defineTable();

const NONE = [] as const;

interface Props {
  readonly table: Table;
  readonly rules: Rules;
  /** A position of a finished game, in place of the last. */
  readonly past?: Frame;
  readonly children?: ComponentChildren;
}

/** The view says the rest. It does not know who has sent a sealed input, or of the hall's own results. */
function statusOf({ info, view, turn, isMyMove, input }: Table): string | undefined {
  if (info.result) return view!.outcome ? undefined : resultText(info);
  if (!turn!.isSimultaneous) return undefined;
  if (isMyMove) return input ? 'Your choice is a draft until you play it' : 'Your move';
  return `Waiting for ${namesAt(info, turn!.waiting)}`;
}

export function Board({ table, rules, past, children }: Props): VNode {
  const element = useRef<RulewrightTable>(null);
  const { seat, info, input } = table;
  const isPlaying =
    seat !== null && info.status === 'playing' && !info.players.some((it) => it.seat === seat && it.bot);

  useLayoutEffect(() => {
    const { view, events } = past ?? table;
    Object.assign(element.current!, {
      ...{ view, events, presentation: rules.presentation, resignable: isPlaying },
      actions: isPlaying ? table.offers : NONE,
      status: past ? undefined : statusOf(table),
      motion: preferences.value.motion,
      confirms: preferences.value.confirms,
    });
  });
  useLayoutEffect(() => {
    element.current!.proposal = input?.draft ? { actions: [input.action] } : undefined;
  }, [input]);

  const send = async (work: () => Promise<void>): Promise<void> => {
    await work().catch(({ code, message }: HallError) => {
      // A stale input was made for a position that is no longer shown.
      if (element.current && code !== 'stale') element.current.notice = { text: message };
    });
  };
  const onaction = ({ detail: { action, confirmed } }: TableEvent<'action'>): void => {
    const isFree = table.actions.some(({ name, free }) => free && name === action.name);
    const draft = table.turn!.isSimultaneous && !confirmed && !isFree;
    void send(() => table.play(action, { draft }));
  };
  const onresign = (): void => void send(() => table.resign());
  // Preact's types know no custom element.
  return h('rulewright-table' as 'div', { ref: element, onaction, onresign } as object, children);
}
