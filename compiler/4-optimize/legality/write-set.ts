import type { Summaries, Summary } from '../../ir/effects.js';
import { NATIVES } from '../../ir/natives.js';
import type { Program, Store } from '../../ir/nodes.js';

/** What some effects may write, including the triggers that they fire. */
export interface WriteSet {
  readonly writes: ReadonlySet<Store>;
  /** The runtime writes the zones' stores itself, so they are not in `writes`. */
  readonly movesCards: boolean;
}

export function writeSetOf(effects: Summary, program: Program, summaries: Summaries): WriteSet {
  const parts = new Set([effects]);
  for (const { calls } of parts) {
    for (const trigger of [...calls].flatMap((name) => program.triggers.get(name) ?? [])) {
      const handler = program.functions.get(trigger);
      if (handler) parts.add(summaries.of(handler.body));
    }
  }
  const natives = [...parts].flatMap((part) => [...part.natives]);
  return {
    writes: new Set([...parts].flatMap((part) => [...part.writes])),
    movesCards: natives.some((name) => NATIVES[name] === 'zones' || name === 'shuffle'),
  };
}
