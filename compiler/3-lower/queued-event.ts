/** An event in the queue: its number, then the fields that its triggers read, packed into as few words as they fit. */
import type { Context } from '../2-analyze/context.js';
import type { GameEvent } from '../2-analyze/model.js';
import { binary, cast, constant, labelled } from '../ir/build.js';
import type { Expr, Type, AnyNode } from '../ir/nodes.js';
import { mentions, some } from '../ir/traverse.js';
import { bitsFor } from '../2-analyze/rules/widths.js';
import { pauseStoresIfUsed } from '../2-analyze/pause-stores.js';
import { hasFog } from '../2-analyze/secrecy.js';

/** A wider word would not be a small integer (Smi) in some JavaScript engines. */
const WORD_BITS = 30;
const WHOLE_WORD = Infinity;

export const eventIn = (head: Expr, handled: readonly GameEvent[]): Expr =>
  binary('&', head, labelled('event mask', 2 ** bitsFor(handled.length) - 1));

/** Whether a field other than a card is ever hidden from a seat. Field 0 is the seat. */
export function isSecretField(ctx: Context, { raise, fields }: GameEvent, field: number): boolean {
  if (!ctx.hasSecrets || !pauseStoresIfUsed(ctx) || field === 0 || fields[field - 1].type === 'card')
    return false;
  if (hasFog(ctx) && fields[field - 1].type === 'cell') return true;
  const hides = (node: AnyNode): boolean => {
    const audience = node.op === 'call' && node.name === raise ? node.args[fields.length + field] : undefined;
    return audience !== undefined && !(audience.op === 'const' && audience.value === -1);
  };
  return [...ctx.functions.values()].some(({ body }) => some(body, hides));
}

export class QueuedEvent {
  readonly fields: readonly { readonly name: string; readonly type: Type }[];
  readonly words: number;
  private readonly number: Expr;
  private readonly places: readonly ({ word: number; shift: Expr; bits: number } | undefined)[];

  constructor(
    ctx: Context,
    event: GameEvent,
    handled: readonly GameEvent[],
    isPadded = pauseStoresIfUsed(ctx) !== undefined,
  ) {
    this.number = labelled(`on ${event.type}`, handled.indexOf(event));
    this.fields = [{ name: 'seat', type: 'seat' }, ...event.fields];
    const isRead = (field: number): boolean =>
      event.handlers.some((name) => {
        const handler = ctx.functions.get(name);
        return !handler || mentions(handler.body, handler.params[field]);
      });
    let [word, used] = [0, bitsFor(handled.length)];
    this.places = this.fields.map(({ name, type }, field) => {
      if (!isRead(field)) return undefined;
      const members = Object.entries(ctx.names).find(([domain]) => domain === type)?.[1];
      const bits = type === 'boolean' ? 1 : members ? bitsFor(members.length + 1) : WHOLE_WORD;
      if (used + bits > WORD_BITS) [word, used] = [word + 1, 0];
      const shift = labelled(`on ${event.type} ${name} shift`, used);
      used += bits;
      return { word, shift, bits };
    });
    // A pause saves the queue from its end, so there all events are of one size.
    const sizes = isPadded ? handled.map((other) => new QueuedEvent(ctx, other, handled, false).words) : [];
    this.words = Math.max(word + 1, ...sizes);
  }

  /** Whether some trigger reads a field. Field 0 is the seat. */
  keeps(field: number): boolean {
    return this.places[field] !== undefined;
  }

  pack(values: readonly Expr[]): Expr[] {
    const words = Array.from({ length: this.words }, (_, word) => (word === 0 ? this.number : constant(0)));
    this.places.forEach((place, field) => {
      if (!place) return;
      const shifted = binary('<<', cast(values[field], 'number'), place.shift);
      words[place.word] = binary('|', words[place.word], shifted);
    });
    return words;
  }

  unpack(wordAt: (word: number) => Expr): Expr[] {
    return this.fields.map(({ type }, field) => {
      const place = this.places[field];
      if (!place) return constant(0, type);
      if (place.bits === WHOLE_WORD) return cast(wordAt(place.word), type);
      const shifted = binary('>>', wordAt(place.word), place.shift);
      return cast(binary('&', shifted, labelled(`${type} mask`, 2 ** place.bits - 1)), type);
    });
  }
}
