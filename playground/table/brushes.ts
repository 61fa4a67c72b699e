/** The position editor's tools. Each changes one cell of a state, and calls no rule. */
import type { Data, Piece, Seat, State } from '../../runtime/index.js';
import { spoken, type Presentation } from '../../ui/index.js';

export interface Brush {
  readonly label: string;
  readonly piece?: Piece;
  paint(state: State, cell: string): State;
}

function changedAt(
  data: Data,
  [key, ...rest]: readonly (string | Seat)[],
  change: (value: Data) => Data,
): Data {
  if (key === undefined) return change(data);
  const holder = data as Readonly<Record<string, Data>>;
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
            const value = changedAt(state.variables[name], path, (count) =>
              Math.max(0, Number(count ?? 0) + step),
            );
            return { ...state, variables: { ...state.variables, [name]: value } };
          };
          return {
            label: `${seat === undefined ? '' : `${names[seat]} `}${label} ${step > 0 ? '+1' : '−1'}`,
            paint,
          };
        }),
      ),
    );
}

/** `neutral` lists the kinds that belong to no seat. */
export function brushesOf(
  presentation: Presentation,
  names: readonly string[],
  neutral: readonly string[],
): Brush[] {
  const kinds = presentation.pieces.map(({ kind }) => kind);
  const owned = names.flatMap((name, owner) =>
    kinds
      .filter((kind) => !neutral.includes(kind))
      .map((kind) => pieceBrush(`${name} ${spoken(kind)}`, { kind, owner })),
  );
  return [
    ...owned,
    ...neutral.map((kind) => pieceBrush(spoken(kind), { kind, owner: null })),
    ...(kinds.length > 0 ? [pieceBrush('Erase', undefined)] : []),
    ...countBrushes(presentation, names),
  ];
}
