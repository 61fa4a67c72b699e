import type { MaskPlan, PieceFace, PiecePlan } from '../../../ui/index.js';
import type { Kind } from '../../2-analyze/model.js';
import type { Node } from '../../1-parse/read/tree.js';
import { given, mainValue, numberAt, scalarAt, type Look } from './look.js';
import { get, scalarsOf } from '../../1-parse/read/nodes.js';
import { shapesIn } from '../../2-analyze/shapes/shapes.js';
import { sitesIn } from '../../2-analyze/sites/declare.js';

function faceOf(look: Look, node: Node | undefined): PieceFace {
  return given({
    art: scalarsOf(mainValue(node, 'art')).flatMap((name) => look.gallery.named(name) ?? []),
    text: scalarsOf(get(node, 'text')).map(({ text }) => text),
    colour: look.colour(scalarAt(node, 'colour')),
    ink: look.colour(scalarAt(node, 'ink')),
  });
}

function entryOf(look: Look, node: Node | undefined): Partial<PiecePlan> {
  const fieldsOf = (type: string): string[] =>
    look.ctx.variables
      .filter(({ role, store }) => role === 'field' && store.type === type)
      .map(({ store }) => store.name);
  const count = scalarAt(node, 'count');
  const changes = look.entries(get(node, 'when'), 'boolean field of a piece', fieldsOf('boolean'));
  return given({
    ...faceOf(look, node),
    base: look.gallery.named(scalarAt(node, 'base')),
    size: numberAt(node, 'size'),
    count:
      count && look.knows('numeric field of a piece', count, fieldsOf('number')) ? count.text : undefined,
    when: [...changes].map(([field, change]) => ({ field, ...faceOf(look, change) })),
  });
}

function symbolOf({ name, symbols }: Kind): string {
  return symbols.find((symbol) => symbol !== '') ?? [...name].slice(0, 2).join('');
}

/** The spec's one number per piece, or its one open number. Players could not tell the pieces apart without it. */
function soleNumber({ ctx }: Look): string | undefined {
  const fields = ctx.variables.filter(
    ({ role, store, declaration }) =>
      role === 'field' && store.type === 'number' && declaration && !declaration.span.file.module,
  );
  const open = fields.filter(({ declaration }) => !get(declaration, 'visible'));
  return [fields, open].find(({ length }) => length === 1)?.[0].store.name;
}

/** A piece of one edge, as it is shown off the board. */
const BAR = [
  {
    centre: { x: 0, y: 0 },
    line: [
      { x: -0.5, y: 0 },
      { x: 0.5, y: 0 },
    ],
  },
];

function shapeOf({ ctx }: Look, kind: number): PiecePlan['shape'] {
  const shapes = shapesIn(ctx);
  const pose = shapes?.poses.find((it) => it.kind === kind);
  if (!shapes?.isShaped[kind - 1] || !pose) return undefined;
  const sites = sitesIn(ctx);
  return shapes
    .firstPlace(pose)!
    .filter((site) => (sites?.sorts[site - 1] ?? 'cell') === ctx.kinds[kind - 1].on)
    .map((site) => ({
      ...ctx.board.topology.layout.cells[site - 1],
      ...given({ line: sites?.lines[site - 1] }),
    }));
}

/** Whether two kinds have no shape, or can lie in the same way. */
function sharesOutline({ ctx }: Look, first: number, second: number): boolean {
  const shapes = shapesIn(ctx);
  const [isShaped, isOtherShaped] = [first, second].map((kind) => shapes?.isShaped[kind - 1] ?? false);
  if (!shapes || !isShaped || !isOtherShaped) return isShaped === isOtherShaped;
  const [own, others] = [first, second].map((kind) =>
    shapes.poses
      .filter((pose) => pose.kind === kind)
      .map(({ offsets, classes }) => [classes, offsets].join()),
  );
  return own.some((outline) => others.includes(outline));
}

export function planPieces(look: Look): PiecePlan[] {
  const { kinds, names } = look.ctx;
  const entries = look.entries(get(look.root, 'pieces'), 'kind of piece', [
    ...names.kind,
    'all',
    ...(look.ctx.masks ? ['masked'] : []),
  ]);
  const isCounted = [...entries.values()].some((entry) => get(entry, 'count'));
  const shared = {
    ...given({ count: isCounted ? undefined : soleNumber(look) }),
    ...entryOf(look, entries.get('all')),
  };
  const plans = kinds.map(({ name, on, neutral }, kind) => {
    const own = entryOf(look, entries.get(name));
    const tile = look.ctx.tiles?.kinds[kind];
    if (tile)
      return {
        plan: {
          kind: name,
          size: 1,
          when: [],
          ...own,
          tile: { sides: tile.sides, isOwned: !neutral, ...given({ middle: tile.middle }) },
        },
        isOwn: true,
      };
    const shape = shapeOf(look, kind + 1);
    const plan = { kind: name, size: 1, when: [], ...shared, ...own, ...(shape && { shape }) };
    const art = plan.art || plan.text || on === 'edge' ? undefined : look.gallery.suggestedBy(name);
    const isBar = on === 'edge' && !shape && !plan.art && !plan.text;
    return {
      plan: art ? { ...plan, art: [art] } : isBar ? { ...plan, shape: BAR } : plan,
      isOwn: Boolean(own.art ?? own.text ?? own.colour ?? art),
    };
  });
  // Kinds that would look alike bear their symbols.
  const looksLike = (kind: number, other: number): boolean =>
    kinds[other].on === kinds[kind].on && sharesOutline(look, kind + 1, other + 1);
  const isAlike = (kind: number): boolean =>
    plans.filter(({ isOwn }, other) => !isOwn && looksLike(kind, other)).length > 1;
  return plans.map(({ plan, isOwn }, kind) =>
    isAlike(kind) && !isOwn ? { ...plan, text: [symbolOf(kinds[kind])] } : plan,
  );
}

/** A masked piece has the base of `all`, which every kind shares, unless `masked` says otherwise. */
export function planMasks(look: Look): MaskPlan | undefined {
  const { masks, names } = look.ctx;
  if (!masks) return undefined;
  const entries = get(look.root, 'pieces');
  const { base, art, size = 1 } = entryOf(look, get(entries, 'all'));
  const own = names.kind.includes('masked') ? {} : entryOf(look, get(entries, 'masked'));
  return {
    back: { kind: '', size, when: [], ...given({ base, art: base === undefined ? art : undefined }), ...own },
    unmasked: masks.unmasked.name,
    ruledOut: masks.ruledOut.name,
    fallen: masks.fallen.name,
  };
}
