/** The open question, as a viewer may know it. */
import { SPECTATOR, type Value, type View, type Viewer } from '../contract.js';
import { audienceIn, pauseOf } from '../position/frames.js';
import type { StateCache } from '../state/state-cache.js';

/** In a prompt, it stands for a value that the viewer does not know. */
const UNSEEN = '?';

export function isInAudience({ model, p }: StateCache, viewer: Viewer, audience: number): boolean {
  return (viewer === SPECTATOR ? model.seats(p) : [viewer]).every((seat) => (audience >>> seat) & 1);
}

export function questionFor(cache: StateCache, viewer: Viewer): Pick<View, 'question'> {
  const { model, p, table } = cache;
  const pause = pauseOf(p);
  if (!pause || cache.search.isOver()) return {};
  const [frame] = pause.frames;
  const { action, prompt, card } = frame.info.question!;
  const seen = (index: number): (Value | undefined)[] => {
    const { type } = frame.info.values[index];
    if (!isInAudience(cache, viewer, audienceIn(frame, index))) return [undefined];
    const values = frame.values[index].map((raw) => {
      const isHidden =
        type === 'card' &&
        raw !== 0 &&
        !model.parts.cards!.cardSight(cache, viewer, p.zones.zoneOf(raw))(raw);
      if (isHidden) return undefined;
      return type === 'seat' && raw !== 0 ? table.names[raw - 1] : (model.show(type, raw) ?? 'none');
    });
    // Where the unseen cards stand among the others may be a secret.
    return [...values.filter((it) => it !== undefined), ...values.filter((it) => it === undefined)];
  };
  const wordsFor = (index: number): string =>
    seen(index)
      .map((value) => String(value ?? UNSEEN))
      .join(', ') || 'nothing';
  const source = card === undefined ? undefined : seen(card)[0];
  const text = prompt.map((part) => (typeof part === 'string' ? part : wordsFor(part))).join('');
  const cards = prompt
    .flatMap((part) =>
      typeof part !== 'string' && frame.info.values[part].type === 'card' ? seen(part) : [],
    )
    .filter((value) => value !== undefined);
  return {
    question: {
      name: model.descriptor.actions[action - 1].name,
      ...(text !== '' && { prompt: text }),
      ...(cards.length > 0 && { mentions: cards.map(String) }),
      ...(source !== undefined && { card: String(source) }),
      turn: pause.turn - 1,
    },
  };
}
