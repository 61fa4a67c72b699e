/** The slots of a position as named inputs, from one seat's side of the table. Seats are numbered from 1. */
import {
  axisSize,
  hashText,
  registerSlot,
  sitesOfSort,
  type Axis,
  type GameDescriptor,
  type ValueType,
  type VariableInfo,
  type ZoneInfo,
} from '../../runtime/index.js';

/** A larger variable is a table that the rules look things up in. */
const MOST_ENTRIES = 4096;

export interface Viewpoint {
  readonly seat: number;
  readonly seats: number;
  /** By cell: the cell that is to this seat what that one is to the first seat. Entry 0 is 0. */
  readonly frame?: readonly number[];
}

/** The values of an input that is no number. */
export interface Category {
  readonly labels: readonly string[];
  /** By stored value: its label's index, or -1. */
  readonly indices: readonly number[];
}

export interface Input {
  readonly name: string;
  readonly slot: number;
  readonly category?: Category;
  /** It counts cards, and one more is much the same whatever the count. */
  readonly isSmooth?: boolean;
  /** The cell whose piece it describes. */
  readonly cell?: number;
  readonly variable?: VariableInfo;
  /** Its place along each of the variable's axes. */
  readonly keys?: readonly number[];
}

export interface ZoneInstance {
  readonly name: string;
  readonly id: number;
  readonly zone: ZoneInfo;
  /** The seat that it belongs to, or 0. */
  readonly holder: number;
}

/** Weights are stored under hashes of the spec's names, so they outlive a change of layout. */
export const keyOf = (name: string): number => hashText(name)[0];

export const faceOf = (card: string): string => card.replace(/#\d+$/, '');

/** `+0` is the seat itself, and `+1` the next. */
export const seatsFrom = ({ seat, seats }: Viewpoint): [name: string, id: number][] =>
  Array.from({ length: seats }, (_, offset) => [`+${offset}`, ((seat - 1 + offset) % seats) + 1]);

function categoryOf(members: readonly (readonly [string, number])[]): Category {
  const labels = new Map<string, number>();
  const indices = Array<number>(members.reduce((most, [, id]) => Math.max(most, id), 0) + 1).fill(-1);
  for (const [label, id] of members) {
    if (!labels.has(label)) labels.set(label, labels.size);
    indices[id] = labels.get(label)!;
  }
  return { labels: [...labels.keys()], indices };
}

function membersOf({ names }: GameDescriptor, axis: Axis, from: Viewpoint): [string, number][] {
  if (axis === 'seat') return seatsFrom(from);
  if (axis === 'cell') return names.cell.map((name, i) => [name, from.frame?.[i + 1] ?? i + 1]);
  const labels = typeof axis === 'string' ? names[axis] : axis;
  return labels.map((name, i) => [axis === 'card' ? faceOf(name) : name, i + 1]);
}

export function categoryOfType(
  descriptor: GameDescriptor,
  type: ValueType,
  from: Viewpoint,
  only?: readonly string[],
): Category | undefined {
  if (type === 'number') return undefined;
  if (type === 'boolean') return categoryOf([['true', 1]]);
  return categoryOf(membersOf(descriptor, type, from).filter(([name]) => only?.includes(name) ?? true));
}

export function pieceCategory({ names, ownerBits }: GameDescriptor, from: Viewpoint): Category {
  const owners: [string, number][] = [...seatsFrom(from), ['', 0]];
  return categoryOf(
    names.kind.flatMap((kind, i) =>
      owners.map(([owner, id]) => [`${kind}${owner}`, ((i + 1) << ownerBits) | id] as const),
    ),
  );
}

export function zonesFrom(descriptor: GameDescriptor, from: Viewpoint): ZoneInstance[] {
  return (descriptor.cards?.zones ?? []).flatMap((zone) =>
    zone.per === undefined
      ? [{ name: zone.name, id: zone.first, zone, holder: 0 }]
      : membersOf(descriptor, zone.per, from).map(([key, member]) => ({
          name: `${zone.name}[${key}]`,
          id: zone.first + member - 1,
          zone,
          holder: zone.per === 'seat' ? member : 0,
        })),
  );
}

function entriesOf(descriptor: GameDescriptor, variable: VariableInfo, from: Viewpoint): Input[] {
  const { name, slot, axes, sorts, type, values, isSet, role } = variable;
  const members = axes.map((axis, i) => {
    const sort = sorts?.[i];
    const sites = sort && new Set(sitesOfSort(descriptor, sort));
    return membersOf(descriptor, axis, from).filter(([, id]) => !sites || sites.has(id));
  });
  if (members.reduce((count, { length }) => count * length, 1) > MOST_ENTRIES) return [];
  let entries = [{ name, index: 0, keys: [] as number[] }];
  for (const [i, axis] of axes.entries()) {
    const stride = axisSize(descriptor, axis) + 1;
    entries = entries.flatMap((entry) =>
      members[i].map(([key, id]) => ({
        name: `${entry.name}[${key}]`,
        index: entry.index * stride + id,
        keys: [...entry.keys, id],
      })),
    );
  }
  const category = categoryOfType(descriptor, isSet ? 'boolean' : type, from, values);
  return entries.map(({ name: label, index, keys }) => ({
    name: label,
    slot: slot + index,
    category,
    variable,
    keys,
    cell: role === 'field' ? keys[0] : undefined,
  }));
}

/** The turn, the pieces, the variables and the zones' sizes. Every seat gets the same names in the same order. */
export function inputsOf(descriptor: GameDescriptor, from: Viewpoint): Input[] {
  const { names, variables, cards, paused, actions, stacks } = descriptor;
  const typed = (name: string, slot: number, type: ValueType): Input => ({
    name,
    slot,
    category: categoryOfType(descriptor, type, from),
  });
  const pieces = pieceCategory(descriptor, from);
  const cells = names.kind.length > 0 ? membersOf(descriptor, 'cell', from) : [];
  const questions = categoryOf(actions.flatMap(({ name, answers }, i) => (answers ? [[name, i + 1]] : [])));
  return [
    typed('turn', registerSlot(descriptor, 'turn'), 'seat'),
    ...(names.phase.length > 1 ? [typed('phase', registerSlot(descriptor, 'phase'), 'phase')] : []),
    ...(paused ? [{ name: 'question', slot: paused.slot, category: questions }] : []),
    ...cells.map(([name, cell]) => ({ name: `board[${name}]`, slot: cell, category: pieces, cell })),
    ...(stacks
      ? cells.map(([name, cell]) => ({ name: `under[${name}]`, slot: stacks.counts + cell, cell }))
      : []),
    ...variables
      .filter(({ role, axes }) => (role === 'variable' || role === 'field') && !axes.includes('card'))
      .flatMap((variable) => entriesOf(descriptor, variable, from)),
    ...zonesFrom(descriptor, from).map(({ name, id }) => ({
      name: `count(${name})`,
      slot: cards!.sizes + id,
      isSmooth: true,
    })),
  ];
}

/** The variables that each card has one number or flag of. */
export function cardVariables({ variables }: GameDescriptor): VariableInfo[] {
  return variables.filter(
    ({ role, axes, type, isSet }) =>
      role === 'variable' &&
      axes.length === 1 &&
      axes[0] === 'card' &&
      (isSet || type === 'number' || type === 'boolean'),
  );
}
