/** Reads a spec's levels and their legend, before there is a board. */
import { entriesOf, get, isDamaged, keysOf, scalarsOf, textNode, textOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode, Span } from '../../1-parse/read/tree.js';
import { locatorOf } from '../../1-parse/syntax/offsets.js';
import { missingKey, overLimit } from '../../diagnostics/catalogue/check.js';
import * as problems from '../../diagnostics/catalogue/levels.js';
import { LIMITS } from '../../limits.js';
import { Abandoned, type Context } from '../context.js';
import { pictureIn, picturesIn, type Alphabet, type Picture, type Sign } from './collection.js';

/** By a picture's character, what stands on its cell. */
export type Legend = ReadonlyMap<string, readonly ScalarNode[]>;

export interface Level {
  readonly title?: string;
  readonly span: Span;
  /** From the top, all of one length. A space is outside the level, and `-` is floor unless the legend says otherwise. */
  readonly rows: readonly (readonly string[])[];
}

export interface Levels {
  readonly all: readonly Level[];
  readonly legend: Legend;
  readonly alphabet: Alphabet;
  /** The character that stands for plain floor in `rows`. */
  readonly floor: string;
}

export const OUTSIDE = ' ';
/** The rest of the usual format, which follows from what its three plain signs mean. */
const USUAL = { '*': '$.', '+': '@.', b: '$', B: '$.', p: '@', P: '@.' };

/** The words of a legend that its spec did not write. */
const defaults = new WeakSet<ScalarNode>();

/** Whether a word of the legend has its built-in meaning. The spec's own kinds and variables win. */
export function means(ctx: Context, thing: ScalarNode, word: 'wall' | 'outside' | 'floor'): boolean {
  const { root, rules } = ctx.spec;
  const kind = get(get(root, 'pieces'), word);
  // What `#` means by default is a cell, so a wall on edges cannot stand for it.
  const isKind =
    keysOf(get(root, 'pieces')).includes(word) &&
    !(defaults.has(thing) && (textOf(get(kind, 'on')) ?? 'cell') !== 'cell');
  return thing.text === word && !isKind && !rules.state.some(({ name }) => name === word);
}

function legendOf(ctx: Context, node: Node): Legend {
  const legend = new Map<string, readonly ScalarNode[]>();
  for (const { key, value } of entriesOf(get(node, 'legend'))) {
    if ([...key.text].length !== 1 || key.text === OUTSIDE) ctx.abandon(problems.badSign(key.text), key.span);
    legend.set(key.text, scalarsOf(value));
  }
  const wall = textNode('wall', node.span);
  defaults.add(wall);
  if (!legend.has('#')) legend.set('#', [wall]);
  if ([...'$@.'].every((sign) => legend.has(sign)))
    for (const [sign, parts] of Object.entries(USUAL))
      if (!legend.has(sign))
        legend.set(
          sign,
          [...parts].flatMap((part) => legend.get(part) ?? []),
        );
  return legend;
}

/** A picture may have a space between its cells, as a setup's does. */
function isSpaced({ rows }: Picture): boolean {
  return (
    rows.some(({ length }) => length > 1) &&
    rows.every((row) => row.every(({ sign }, i) => i % 2 === 0 || sign === ' '))
  );
}

/** The parts that walls keep apart, each as `[y, x]` pairs. */
function roomsOf(rows: readonly (readonly string[])[], isWall: (sign: string) => boolean): number[][][] {
  const seen = rows.map((row) => row.map(isWall));
  return rows.flatMap((row, top) =>
    row.flatMap((_, left) => {
      if (seen[top][left]) return [];
      const room = [[top, left]];
      seen[top][left] = true;
      for (const [y, x] of room)
        for (const [b, a] of [
          [y - 1, x],
          [y + 1, x],
          [y, x - 1],
          [y, x + 1],
        ])
          if (seen[b]?.[a] === false) {
            seen[b][a] = true;
            room.push([b, a]);
          }
      return [room];
    }),
  );
}

/** Tells floor from what lies outside the walls. */
function settled(
  written: readonly (readonly string[])[],
  { legend, alphabet, floor }: Omit<Levels, 'all'>,
): string[][] {
  const width = Math.max(...written.map(({ length }) => length));
  const rows = written.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? OUTSIDE));
  const isWall = (sign: string): boolean => alphabet.walls.has(sign);
  const isBare = ([y, x]: readonly number[]): boolean => !legend.has(rows[y][x]);
  const isAtEdge = ([y, x]: readonly number[]): boolean =>
    y === 0 || x === 0 || y === rows.length - 1 || x === width - 1;
  const rooms = roomsOf(rows, isWall);
  const isEnclosed = rooms.some((room) => !room.every(isBare) && !room.some(isAtEdge));
  for (const room of rooms) {
    const isOut = isEnclosed && (room.every(isBare) || room.some(isAtEdge));
    for (const [y, x] of room.filter(isBare))
      rows[y][x] = isOut || (!isEnclosed && rows[y][x] === OUTSIDE) ? OUTSIDE : floor;
  }
  // In an open picture a space is floor only between walls, where a wall that lacks a brick has let the outside in.
  if (!isEnclosed)
    for (const row of rows)
      for (let x = row.findIndex(isWall) + 1; x > 0 && x < row.findLastIndex(isWall); x++)
        if (row[x] === OUTSIDE) row[x] = floor;
  return rows;
}

function trimmed(rows: readonly string[][]): string[][] {
  const isUsed = (sign: string): boolean => sign !== OUTSIDE;
  const kept = rows.slice(
    rows.findIndex((row) => row.some(isUsed)),
    rows.findLastIndex((row) => row.some(isUsed)) + 1,
  );
  const columns = rows[0].map((_, x) => kept.some((row) => isUsed(row[x])));
  return kept.map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1));
}

/** Whether the board takes its size from the levels: it is a grid with no size of its own, or is not given. */
export function isFitted({ spec }: Context): boolean {
  const node = get(spec.root, 'topology');
  return (
    !node ||
    (textOf(get(node, 'type')) === 'grid' && !['rows', 'cols', 'grows'].some((key) => get(node, key)))
  );
}

function readLevels(ctx: Context, node: Node): Levels {
  const pictures = get(node, 'pictures');
  if (!pictures && !get(node, 'file'))
    ctx.fail(missingKey('"levels"', '"pictures" or a "file"', 'file: ./levels.txt'), node.span);
  if (!pictures || isDamaged(node) || isDamaged(pictures)) throw new Abandoned();
  const legend = legendOf(ctx, node);
  const signsOf = (word: 'wall' | 'outside'): string[] =>
    [...legend].flatMap(([sign, things]) => (things.some((thing) => means(ctx, thing, word)) ? sign : []));
  const floors = [...'-_.\u00b7'].filter((sign) => !legend.has(sign));
  const alphabet = {
    signs: new Set([...legend.keys(), OUTSIDE, ...floors]),
    walls: new Set(signsOf('wall')),
  };
  const shared = { legend, alphabet, floor: floors.includes('.') ? '.' : floors[0] };
  const outside = signsOf('outside');
  const found: (Picture & { source: ScalarNode; key?: ScalarNode })[] =
    pictures.kind === 'scalar'
      ? picturesIn(pictures.text, alphabet).map((picture) => ({ ...picture, source: pictures }))
      : entriesOf(pictures).map(({ key, value }) => ({
          ...pictureIn(textOf(value) ?? '', alphabet),
          title: key.text,
          key,
          source: value as ScalarNode,
        }));
  if (found.length === 0)
    ctx.abandon(problems.noLevels([...legend.keys()]), { ...pictures.span, end: pictures.span.start });
  if (found.length > LIMITS.levels)
    ctx.abandon(overLimit('The number of levels', LIMITS.levels, 'Split the file.'), node.span);

  const before = ctx.reporter.diagnostics.length;
  const locators = new Map(
    [...new Set(found.map(({ source }) => source))].map((source) => [source, locatorOf(source)]),
  );
  const areSpaced = found.every(isSpaced);
  const all = found.map((picture): Level => {
    const locate = locators.get(picture.source)!;
    const span =
      picture.key?.span ??
      locate(picture.rows[0].find(({ sign }) => sign !== ' ')?.at ?? picture.start, picture.end);
    const stray = picture.rows.flat().find(({ sign }) => !alphabet.signs.has(sign));
    if (stray)
      ctx.fail(
        problems.unknownSign(stray.sign, [...legend.keys()]),
        locate(stray.at, stray.at + stray.sign.length),
      );
    const signsIn = (row: readonly Sign[]): string[] =>
      row.filter((_, i) => !areSpaced || i % 2 === 0).map(({ sign }) => sign);
    const written = picture.rows.map(signsIn);
    if (Math.max(written.length, ...written.map(({ length }) => length)) > 2 * LIMITS.levelSide)
      ctx.abandon(overLimit("A level's width or height", LIMITS.levelSide, 'Remove this level.'), span);
    const whole = settled(written, shared).map((row) =>
      row.map((sign) => (outside.includes(sign) ? OUTSIDE : sign)),
    );
    if (whole.flat().every((sign) => sign === OUTSIDE))
      ctx.abandon(problems.noLevels([...legend.keys()]), span);
    const rows = isFitted(ctx) ? trimmed(whole) : whole;
    if (Math.max(rows.length, rows[0].length) > LIMITS.levelSide)
      ctx.abandon(overLimit("A level's width or height", LIMITS.levelSide, 'Remove this level.'), span);
    return { title: picture.title, span, rows };
  });
  if (ctx.reporter.diagnostics.length > before) throw new Abandoned();
  return { all, ...shared };
}

export function levelsOf(ctx: Context): Levels | undefined {
  const node = get(ctx.spec.root, 'levels');
  return node && ctx.memo('levels', () => readLevels(ctx, node));
}
