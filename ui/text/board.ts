/** A view as plain text, for any topology. */
import {
  internalsOf,
  sitesOfSort,
  type Clue,
  type Data,
  type Game,
  type GameDescriptor,
  type MaskedPiece,
  type VariableInfo,
  type View,
} from '../../runtime/index.js';
import { linesOfRows } from './rows.js';
import { printable } from './width.js';
import { isHidden, isList, own } from '../scene/data.js';
import { piecesOf } from '../scene/piece-stacks.js';
import { grownLines } from './growth.js';
import { linesWithEdges, type Beside } from './edges.js';

const EMPTY = '.';
const STROKES: Readonly<Record<string, string>> = { n: '-', s: '-', e: '|', w: '|' };
const UNSEEN = '?';
const LONGEST_UNSEEN_RUN = 3;

function isBlank(data: Data | undefined): boolean {
  return typeof data === 'object' && data !== null ? Object.values(data).every(isBlank) : !data;
}

/** The board, the variables, the zones and whose turn it is. It shows nothing that the view does not hold. */
export function pictureOf(game: Game, view: View): string {
  const { descriptor } = internalsOf(game);
  const counters = descriptor.variables.filter(
    ({ role, axes, type, sorts }) =>
      role === 'variable' && type === 'number' && String(sorts ?? axes) === 'cell',
  );
  const onBoard = counters.slice(0, 1);
  const lines = [
    ...boardLines(descriptor, view, onBoard),
    ...fieldLines(descriptor, view),
    ...descriptor.variables
      .filter((variable) => variable.role === 'variable' && !onBoard.includes(variable))
      // What a position string leaves out is the rules' own bookkeeping.
      .filter(({ name }) => !descriptor.notation.omitted?.includes(name))
      .map((variable) => `${variable.name}: ${variableText(variable, view.variables[variable.name], view)}`),
    ...zoneLines(descriptor, view),
    ...clueLines(view),
    statusLine(descriptor, view),
  ];
  return lines.map(printable).join('\n');
}

function pieceText({ notation, names }: GameDescriptor, { kind, owner }: MaskedPiece): string {
  if (typeof kind !== 'string') return UNSEEN + (owner ?? '');
  const symbol = notation.symbols[names.kind.indexOf(kind)]?.[(owner ?? -1) + 1];
  return symbol || (owner === null ? kind : `${kind}:${owner}`);
}

function marksText({ notation: { marks = [] } }: GameDescriptor, piece: MaskedPiece): string {
  return marks
    .map(({ sign, field, counts }) =>
      sign.repeat(counts ? Number(piece[field]) || 0 : Number(piece[field] === true)),
    )
    .join('');
}

function boardLines(descriptor: GameDescriptor, view: View, counters: readonly VariableInfo[]): string[] {
  const { notation, names } = descriptor;
  if (notation.rows.length === 0 || names.cell.length === 0) return [];
  const { levels } = descriptor;
  const grounds = levels && [...levels.grounds[Number(view.options.level) - 1]];
  const groundAt = (id: number): string => (grounds ? (grounds[id - 1] ?? ' ') : EMPTY);
  const textAt = (cell: string, ground = EMPTY): string => {
    const piece = view.board[cell];
    if (isHidden(piece)) return UNSEEN;
    const signOf = ({ kind }: MaskedPiece): string | undefined =>
      levels?.signs.find((it) => it[0] === ground && it[1] === kind)?.[2];
    const counts = counters.map(({ name }) => (view.variables[name] as Record<string, Data>)[cell] ?? 0);
    const pieces = (piece ? piecesOf(piece) : []).map(
      (one) => (signOf(one) ?? pieceText(descriptor, one)) + marksText(descriptor, one),
    );
    const parts = [
      pieces.length > 1 ? `{${pieces.join('')}}` : pieces.join(''),
      ...counts.filter((count) => count !== 0).map((count) => dataText(count)),
    ];
    return parts.join('') || ground;
  };
  // Only where cells have six sides does the compass have twelve points.
  const isStaggered = names.direction.includes('east_north_east') || descriptor.growth?.adjacent.length === 6;
  if (descriptor.growth)
    return grownLines(descriptor, Object.keys(view.board), (cell) => printable(textAt(cell)), isStaggered);
  // A level lies at the bottom left of the board.
  const isUsed = (id: number): boolean => !grounds || groundAt(id) !== ' ';
  const width = Math.max(...notation.rows.map((row) => row.findLastIndex(isUsed))) + 1;
  const used = notation.rows.filter((row) => row.some(isUsed)).map((row) => row.slice(0, width));
  const rows = used.map((row) =>
    row.map((id) =>
      id === 0
        ? null
        : { name: printable(names.cell[id - 1]), text: printable(textAt(names.cell[id - 1], groundAt(id))) },
    ),
  );
  const onEdges = names.kind.filter((_, kind) => descriptor.sites?.kinds[kind] === 'edge');
  const beside: Beside = (cell, way) => {
    const name = `${cell}_${way}`;
    const id = own(descriptor.sites?.otherNames, name.toLowerCase()) ?? names.cell.indexOf(name) + 1;
    const text = id > 0 ? printable(textAt(names.cell[id - 1])) : undefined;
    const piece = id > 0 ? view.board[names.cell[id - 1]] : null;
    // A wall that needs no telling apart is drawn as a line.
    const isPlain = piece && !isHidden(piece) && piece.owner === null && String(onEdges) === piece.kind;
    return isPlain ? (own(STROKES, way) ?? '+') : text === EMPTY ? '' : text;
  };
  const drawn = descriptor.sites && linesWithEdges(rows, beside);
  return drawn ?? [...linesOfRows(rows, isStaggered), ...siteLines(descriptor, view)];
}

/** The pieces on edges and on corners, each followed by its sites. */
function siteLines(descriptor: GameDescriptor, { board }: View): string[] {
  return (['edge', 'corner'] as const).flatMap((sort) => {
    const groups = new Map<string, string[]>();
    for (const name of sitesOfSort(descriptor, sort).map((id) => descriptor.names.cell[id - 1])) {
      const piece = board[name];
      const text = isHidden(piece) ? UNSEEN : piece && pieceText(descriptor, piece);
      if (text) groups.set(text, [...(groups.get(text) ?? []), name]);
    }
    const parts = [...groups].map(([text, names]) => `${text} ${names.join(' ')}`);
    return parts.length > 0 ? `${sort}s: ${parts.join('; ')}` : [];
  });
}

function fieldLines({ variables, notation, masks, shapes }: GameDescriptor, view: View): string[] {
  return variables
    .filter(({ role, slot }) => role === 'field' && slot !== shapes?.anchor)
    .flatMap(({ name, type, slot }) => {
      const hasMoved = slot === masks?.ruledOut;
      const isOnBoard = notation.marks?.some(({ field }) => field === name);
      const entries = Object.entries(view.board).flatMap(([cell, piece]) => {
        const value = isHidden(piece) ? undefined : piece?.[name];
        if (isOnBoard && !isHidden(value)) return [];
        if (type === 'seat' ? value === null || value === undefined : !value) return [];
        return value === true || hasMoved
          ? cell
          : `${cell} ${dataText(value, type === 'seat' ? view.names : undefined)}`;
      });
      return entries.length === 0 ? [] : `${hasMoved ? 'moved while masked' : name}: ${entries.join(', ')}`;
    });
}

/** `seats` is given when the numbers stand for seats. */
function dataText(data: Data | undefined, seats?: readonly string[]): string {
  if (isHidden(data)) return UNSEEN;
  if (data === null || data === undefined) return '-';
  if (typeof data !== 'object') return typeof data === 'number' && seats ? seats[data] : String(data);
  if (!isList(data) || data.length === 0) return '-';
  if (data.length > LONGEST_UNSEEN_RUN && data.every(isHidden)) return `${data.length} unseen`;
  return data.map((item) => dataText(item, seats)).join(' ');
}

function variableText({ axes, isSet, type }: VariableInfo, whole: Data, { names }: View): string {
  const depth = axes.length - (isSet ? 1 : 0);
  const holdsSeats = type === 'seat' || (isSet && axes.at(-1) === 'seat');
  // Under a key of its own, 0 may well be a result. For a count of kinds or on cells it only means none.
  const statesZeros = type === 'number' && !isSet && axes.some((axis) => typeof axis !== 'string');
  const textOf = (data: Data, level: number): string => {
    if (level === depth || isHidden(data)) return dataText(data, holdsSeats ? names : undefined);
    const entries = isList(data)
      ? data.map((value, seat): [string, Data] => [names[seat], value])
      : Object.entries(data as Record<string, Data>).filter(([, value]) =>
          holdsSeats ? value !== null : !isBlank(value),
        );
    const parts = entries.map(([key, value]) => `${key} ${textOf(value, level + 1)}`);
    if (statesZeros && entries.length < Object.keys(data as object).length)
      parts.push(entries.length > 0 ? 'others 0' : 'all 0');
    const text = parts.join(', ') || '-';
    return level > 0 && entries.length > 0 ? `(${text})` : text;
  };
  return textOf(whole, 0);
}

function clueLines({ clues = {} }: View): string[] {
  const textOf = (clue: Clue): string =>
    Object.values(clue)
      .map((values) => values.join('|'))
      .join(' ') || '-';
  return Object.entries(clues).map(([zone, told]) => `told of ${zone}: ${told.map(textOf).join(', ')}`);
}

function zoneLines({ cards }: GameDescriptor, view: View): string[] {
  return (cards?.zones ?? []).flatMap(({ name, per }) => {
    const zone = view.zones[name];
    if (per === undefined) return `${name}: ${dataText(zone)}`;
    return Object.entries(zone as Record<string, Data>)
      .filter(([, pile]) => per === 'seat' || !isBlank(pile))
      .map(([key, pile]) => `${name}[${per === 'seat' ? view.names[Number(key)] : key}]: ${dataText(pile)}`);
  });
}

function statusLine(descriptor: GameDescriptor, { outcome, names, waiting, phase }: View): string {
  const named = (seats: readonly number[]): string => seats.map((seat) => names[seat]).join(', ');
  if (outcome) {
    const unwon = outcome.everyoneLost ? 'lost' : names.length > 1 ? 'drawn' : 'not won';
    return `${outcome.winners.length > 0 ? `won by ${named(outcome.winners)}` : unwon}: ${outcome.reason}`;
  }
  return `to act: ${named(waiting) || 'nobody'}${descriptor.names.phase.length > 1 ? ` (${phase})` : ''}`;
}
