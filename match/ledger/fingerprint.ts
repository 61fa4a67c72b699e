/**
 * What a position comes to, in the spec's own names. Stored games depend on every detail here.
 * It leaves out what players cannot tell apart: the order of declarations, entries at their default, which
 * copy of a card lies where, the names of phases and endings, the generator, and all wording.
 */
import {
  hashText,
  internalsOf,
  isRecord,
  type Data,
  type Game,
  type Piece,
  type Seat,
  type State,
} from '../../runtime/index.js';
import type { Fingerprint } from './lines.js';

function hex(words: readonly number[]): string {
  return words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

function hashOf(text: string): string {
  return hex(hashText(text).slice(-1));
}

/** The depth at which a list's order means nothing is counted from the top, and is -1 if there is none. */
function canonical(data: Data | undefined, unorderedAt: number): string {
  if (Array.isArray(data)) {
    const items = data as readonly Data[];
    if (unorderedAt === 0) return items.map(String).sort().join(',');
    const texts = items.map((item) => canonical(item, unorderedAt - 1));
    return texts.some(Boolean) ? `[${texts.join(',')}]` : '';
  }
  if (!isRecord(data))
    return data === null || data === undefined || data === false ? '' : JSON.stringify(data);
  const entries = Object.entries(data as { readonly [key: string]: Data })
    .map(([key, value]) => [key, canonical(value, unorderedAt - 1)])
    .filter(([, text]) => text !== '')
    .map(([key, text]) => `${key}:${text}`);
  return entries.length > 0 ? `{${entries.sort().join(',')}}` : '';
}

function mapLeaves(data: Data, change: (leaf: Data) => Data): Data {
  if (Array.isArray(data)) return (data as readonly Data[]).map((item) => mapLeaves(item, change));
  if (!isRecord(data)) return change(data);
  const entries = Object.entries(data as { readonly [key: string]: Data });
  return Object.fromEntries(entries.map(([key, value]) => [key, mapLeaves(value, change)]));
}

/** A seat of 0 is a value, and a number of 0 is a default. */
function valueHash(data: Data, type: string, unorderedAt: number): string {
  const plain = (leaf: Data): Data => {
    if (type === 'card' && typeof leaf === 'string') return leaf.replace(/#\d+$/, '');
    return type === 'number' && leaf === 0 ? null : leaf;
  };
  return hashOf(canonical(mapLeaves(data, plain), unorderedAt));
}

function byCell({ board }: State, read: (piece: Piece) => Data | undefined): Data {
  return Object.fromEntries(
    Object.entries(board).flatMap(([cell, piece]) => (piece ? [[cell, read(piece) ?? null]] : [])),
  );
}

/** What `valueHash` gives for each cell's `kind/owner`, without its copies. Nearly every move pays for it. */
function boardHash({ board }: State): string {
  const entries: string[] = [];
  for (const cell of Object.keys(board)) {
    const piece = board[cell];
    if (piece) entries.push(`${cell}:${JSON.stringify(`${piece.kind}/${piece.owner}`)}`);
  }
  return hashOf(entries.length > 0 ? `{${entries.sort().join(',')}}` : '');
}

export function waitingIn(game: Game, state: State): Seat[] {
  return [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
}

/** States share what a round has not changed, so the hashes of the round before can be kept. */
export function fingerprintOf(
  game: Game,
  state: State,
  before?: { readonly state: State; readonly fingerprint: Fingerprint },
): Fingerprint {
  const { variables, cards } = internalsOf(game).descriptor;
  const outcome = game.outcome(state);
  const parts: Record<string, string> = {
    result: hashOf(outcome ? JSON.stringify([outcome.winners, outcome.scores]) : ''),
  };
  const add = (part: string, source: (of: State) => unknown, hash: () => string): void => {
    parts[part] = before && source(before.state) === source(state) ? before.fingerprint[part] : hash();
  };
  const addPieces = (part: string, type: string, read: (piece: Piece) => Data | undefined): void =>
    add(
      part,
      ({ board }) => board,
      () => valueHash(byCell(state, read), type, -1),
    );

  add(
    'board',
    ({ board }) => board,
    () => boardHash(state),
  );
  for (const { name, per, ordered } of cards?.zones ?? []) {
    const unorderedAt = ordered ? -1 : per ? 1 : 0;
    add(
      `zones.${name}`,
      ({ zones }) => zones[name],
      () => valueHash(state.zones[name], 'card', unorderedAt),
    );
  }
  for (const { name, role, type, axes, isSet } of variables) {
    if (role === 'field') addPieces(`pieces.${name}`, type, (piece) => piece[name]);
    if (role !== 'variable') continue;
    const hash = (): string =>
      valueHash(state.variables[name], isSet ? String(axes.at(-1)) : type, isSet ? axes.length - 1 : -1);
    add(`state.${name}`, (of) => of.variables[name], hash);
  }
  if (state.marks) {
    const shown = Object.entries(state.marks).flatMap(([card, { faceUp }]) => (faceUp ? [card] : []));
    parts.face_up = valueHash(shown, 'card', 0);
  }
  parts.turn = hashOf(JSON.stringify([state.round, waitingIn(game, state)]));
  return parts;
}

/** One text for a whole fingerprint. */
export function digestOf(fingerprint: Fingerprint): string {
  return hex(hashText(canonical(fingerprint, -1)));
}
