/** The position editor's tools. Each changes one cell or piece of a state, and calls no rule. */
import {
  placesAt,
  pointNamed,
  sitesOfSort,
  type Data,
  type Piece,
  type Seat,
  type State,
} from '../../runtime/index.js';
import { piecesOf, spoken, type Presentation } from '../../ui/index.js';
import type { Footing, Piling } from '../protocol.js';

export interface Brush {
  readonly label: string;
  readonly piece?: Piece;
  paint(state: State, cell: string): State;
}

export function changedAt(
  data: Data,
  [key, ...rest]: readonly (string | Seat)[],
  change: (value: Data) => Data,
): Data {
  if (key === undefined) return change(data);
  const holder = (data ?? {}) as Readonly<Record<string, Data>>;
  return Object.assign(Array.isArray(data) ? [...(data as Data[])] : { ...holder }, {
    [key]: changedAt(holder[key], rest, change),
  });
}

/** Painting a piece on its like takes it off again. */
function pieceBrush(label: string, piece: Piece | undefined): Brush {
  const paint = (state: State, cell: string): State => {
    const isThere = state.board[cell]?.kind === piece?.kind && state.board[cell]?.owner === piece?.owner;
    return { ...state, board: { ...state.board, [cell]: piece && !isThere ? piece : null } };
  };
  return { label, piece, paint };
}

/** Painting a tile on its like turns it, and at last takes it off. Where there is room, any other piece goes on top. */
function pilingBrush(label: string, piece: Piece | undefined, { height, facings }: Piling): Brush {
  const paint = (state: State, cell: string): State => {
    const old = state.board[cell];
    const pile = old ? piecesOf(old) : [];
    const there = pile.at(-1);
    const isThere = piece && there?.kind === piece.kind && there.owner === piece.owner;
    const facing = Number(there?.facing ?? 0) + 1;
    if (isThere && facing < (facings[piece.kind] ?? 0)) pile[pile.length - 1] = { ...there, facing };
    else if (!piece || (isThere && (height === 1 || piece.kind in facings))) pile.pop();
    else pile[Math.min(pile.length, height - 1)] = piece;
    const top = pile.pop();
    const whole = top && pile.length > 0 ? { ...top, under: pile as Data } : top;
    return { ...state, board: { ...state.board, [cell]: whole ?? null } };
  };
  return { label, piece, paint };
}

/** The ways for a kind to lie with its first site on one. */
function waysAt({ names, sites, shapes }: Footing, kindName: string, cell: string): string[][] {
  const [kind, site] = [names.kind.indexOf(kindName) + 1, names.cell.indexOf(cell) + 1];
  if (shapes?.shaped.includes(kind))
    return placesAt(shapes, kind, site).map((way) => way.map((id) => names.cell[id - 1]));
  return sitesOfSort({ names, sites }, sites?.kinds[kind - 1] ?? 'cell').includes(site) ? [[cell]] : [];
}

/** Paints whole pieces, on their own sort of site. Painting one on its like turns it, and at last takes it off. */
function fittingBrush(label: string, piece: Piece | undefined, footing: Footing, field = ''): Brush {
  const paint = (state: State, cell: string): State => {
    const there = state.board[cell];
    const anchor = there?.[field];
    const old = anchor ? footing.names.cell.filter((site) => state.board[site]?.[field] === anchor) : [cell];
    const board = { ...state.board, ...Object.fromEntries(old.map((site) => [site, null])) };
    if (!piece) return { ...state, board };
    const isThere = there?.kind === piece.kind && there.owner === piece.owner;
    const first = isThere && typeof anchor === 'string' ? anchor : cell;
    const ways = waysAt(footing, piece.kind, first).filter((way) => way.every((site) => !board[site]));
    const way = ways.at(isThere ? ways.findIndex((it) => it.every((site) => old.includes(site))) + 1 : 0);
    if (!way && !isThere) return state;
    const isShaped = footing.shapes?.shaped.includes(footing.names.kind.indexOf(piece.kind) + 1);
    for (const site of way ?? []) board[site] = isShaped ? { ...piece, [field]: first } : piece;
    return { ...state, board };
  };
  return { label, piece, paint };
}

const signed = (change: number): string => (change > 0 ? '+1' : '−1');

function counted(state: State, name: string, path: readonly (string | Seat)[], change: number): State {
  const value = changedAt(state.variables[name], path, (count) => Math.max(0, Number(count ?? 0) + change));
  return { ...state, variables: { ...state.variables, [name]: value } };
}

/** One that adds and one that takes, for each number that is kept per cell, or per cell and seat. */
function countBrushes({ variables }: Presentation, names: readonly string[]): Brush[] {
  return variables
    .filter(({ type, axes, style }) => type === 'number' && style !== 'none' && axes.includes('cell'))
    .filter(({ axes }) => axes.length === 1 + Number(axes.includes('seat')))
    .flatMap(({ name, label, axes }) =>
      (axes.includes('seat') ? [...names.keys()] : [undefined]).flatMap((seat) =>
        [1, -1].map((step): Brush => {
          const paint = (state: State, cell: string): State => {
            const path = axes.map((axis) => (axis === 'cell' ? cell : (seat as Seat)));
            return counted(state, name, path, step);
          };
          return {
            label: `${seat === undefined ? '' : `${names[seat]} `}${label} ${signed(step)}`,
            paint,
          };
        }),
      ),
    );
}

/** The same for counters that are kept by their step along a route. */
function counterBrushes({ variables, seatings }: Presentation, names: readonly string[]): Brush[] {
  return variables.flatMap(({ name, style, axes, route, first }) => {
    const routes = route === undefined ? undefined : seatings[names.length].routes[route];
    const isByStep = style !== 'counter' && axes.length === 2 && !axes.includes('cell');
    if (!routes || !isByStep || !axes.includes('seat')) return [];
    return names.flatMap((owner, seat) =>
      [1, -1].map((change): Brush => {
        const paint = (state: State, cell: string): State => {
          const step = routes[seat].indexOf(cell);
          const path = axes.map((axis) => (axis === 'seat' ? seat : step + first));
          return step < 0 ? state : counted(state, name, path, change);
        };
        return { label: `${owner} counter ${signed(change)}`, paint };
      }),
    );
  });
}

/** `neutral` lists the kinds that belong to no seat. */
export function brushesOf(
  presentation: Presentation,
  names: readonly string[],
  neutral: readonly string[],
  footing?: Footing,
  piling?: Piling,
): Brush[] {
  const brush = (label: string, piece: Piece | undefined): Brush =>
    footing
      ? fittingBrush(label, piece, footing, presentation.anchorField)
      : piling
        ? pilingBrush(label, piece, piling)
        : pieceBrush(label, piece);
  const kinds = presentation.pieces.map(({ kind }) => kind);
  const owned = names.flatMap((name, owner) =>
    kinds
      .filter((kind) => !neutral.includes(kind))
      .map((kind) => brush(`${name} ${spoken(kind)}`, { kind, owner })),
  );
  return [
    ...owned,
    ...neutral.map((kind) => brush(spoken(kind), { kind, owner: null })),
    ...(kinds.length > 0 ? [brush('Erase', undefined)] : []),
    ...countBrushes(presentation, names),
    ...counterBrushes(presentation, names),
  ];
}

/** Whether two values have the same keys at every depth. A set, which is a list of names, may have any length. */
function isAlike(one: Data | undefined, other: Data, depth: number): boolean {
  if (one === undefined) return false;
  if (one === null || other === null) return depth === 0;
  if (depth === 0 || typeof one !== 'object' || typeof other !== 'object') return typeof one === typeof other;
  const inner = new Map<string, Data>(Object.entries(one));
  const entries = Object.entries<Data>(other as Record<string, Data>);
  return (
    inner.size === entries.length &&
    entries.every(([key, value]) => isAlike(inner.get(key), value, depth - 1))
  );
}

/** As much of a draft as fits the game's present rules, with the rest from a state of those rules. */
export function fitted(draft: State, state: State, { pieces, variables, growth }: Presentation): State {
  const seats = state.names.length;
  const pieceOn = (cell: string): Piece | null => {
    const piece = draft.board[cell];
    return piece && (piece.owner ?? 0) < seats && pieces.some(({ kind }) => kind === piece.kind)
      ? piece
      : null;
  };
  const axesOf = (name: string): readonly unknown[] =>
    variables.find((plan) => plan.name === name)?.axes ?? [];
  // On a board that grows, two states have different cells.
  const depthOf = (name: string): number =>
    growth && axesOf(name).includes('cell') ? axesOf(name).indexOf('cell') : axesOf(name).length;
  const cells = growth
    ? Object.keys(draft.board).filter((cell) => pointNamed(cell) && pieceOn(cell))
    : Object.keys(state.board);
  const values = Object.entries(state.variables).map(([name, value]) => [
    name,
    isAlike(draft.variables[name], value, depthOf(name)) ? draft.variables[name] : value,
  ]);
  const hasSameZones =
    draft.names.length === seats && String(Object.keys(draft.zones)) === String(Object.keys(state.zones));
  return {
    ...state,
    ...(hasSameZones && {
      zones: draft.zones,
      marks: draft.marks,
      clues: draft.clues,
      whereabouts: undefined,
      phase: draft.phase,
    }),
    board: Object.fromEntries(cells.map((cell) => [cell, pieceOn(cell)])),
    variables: Object.fromEntries(values) as State['variables'],
    turn: draft.turn < seats ? draft.turn : 0,
    ending: null,
    events: [],
  };
}
