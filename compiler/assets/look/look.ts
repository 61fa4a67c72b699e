/** What the parts of a look share: its nodes, its colours and its art. */
import { NAMED_COLOURS, type Colour } from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import { badColour } from '../../diagnostics/catalogue/look.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { entriesOf, get, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';
import { Gallery } from '../../host/gallery.js';

const SEAT_COLOURS =
  'white black red blue green yellow purple orange teal pink brown gold grey water ivory'.split(' ');

export function scalarAt(node: Node | undefined, key: string): ScalarNode | undefined {
  return scalarsOf(get(node, key)).at(0);
}

export function numberAt(node: Node | undefined, key: string): number | undefined {
  const found = scalarAt(node, key);
  return found && Number(valueOf(found));
}

/** The value of a key that the short form of an entry stands for. */
export function mainValue(node: Node | undefined, key: string): Node | undefined {
  return node?.kind === 'scalar' ? node : get(node, key);
}

/** A child may drop what its parent's look speaks of, so only the spec's own entries must fit. */
export function isInherited({ span }: Node): boolean {
  return span.file.via !== undefined;
}

/** Leaves out what is not given, so that one entry can be spread over another. */
export function given<T extends object>(record: T): Partial<T> {
  const isGiven = (value: unknown): boolean =>
    value !== undefined && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(record).filter(([, value]) => isGiven(value))) as Partial<T>;
}

function plainColour(text: string): Colour | undefined {
  if (/^#[\da-f]{3}$/i.test(text)) return text.toLowerCase().replace(/\w/g, '$&$&');
  return /^#[\da-f]{6}$/i.test(text) ? text.toLowerCase() : NAMED_COLOURS.get(text);
}

export class Look {
  readonly root: Node | undefined;
  readonly gallery: Gallery;
  readonly seatColours: readonly Colour[];

  constructor(readonly ctx: Context) {
    this.root = get(ctx.spec.root, 'look');
    this.gallery = new Gallery(ctx);
    const given = scalarsOf(get(this.root, 'seats'));
    const chosen = ctx.names.seat.map((name, seat) =>
      given[seat] ? (plainColour(given[seat].text) ?? this.refuse(given[seat], [])) : NAMED_COLOURS.get(name),
    );
    const spare = SEAT_COLOURS.flatMap((name) => NAMED_COLOURS.get(name) ?? []).filter(
      (colour) => !chosen.includes(colour),
    );
    this.seatColours = chosen.map((colour) => colour ?? spare.shift() ?? '#666666');
  }

  colour(node: ScalarNode | undefined): Colour | undefined {
    if (!node) return undefined;
    const seats = this.ctx.names.seat;
    return this.seatColours[seats.indexOf(node.text)] ?? plainColour(node.text) ?? this.refuse(node, seats);
  }

  /** Whether a name is one of the known ones. If not it is reported, unless it was inherited. */
  knows(what: string, node: ScalarNode, known: readonly string[]): boolean {
    if (known.includes(node.text)) return true;
    if (!isInherited(node)) this.ctx.failUnknown(what, node.text, node.span, known);
    return false;
  }

  knowsCell(node: ScalarNode): boolean {
    return this.ctx.idOf('cell', node.text) > 0 || this.knows('cell', node, this.ctx.names.cell);
  }

  /** The entries of a map whose keys must be known names. */
  entries(node: Node | undefined, what: string, known: readonly string[]): Map<string, Node> {
    const sound = entriesOf(node).filter(({ key }) => this.knows(what, key, known));
    return new Map(sound.map(({ key, value }) => [key.text, value]));
  }

  private refuse(node: ScalarNode, seats: readonly string[]): undefined {
    if (!isInherited(node))
      this.ctx.fail(badColour(node.text, [...NAMED_COLOURS.keys(), ...seats]), node.span);
    return undefined;
  }
}
