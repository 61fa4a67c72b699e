/** Sets paragraphs with bold words and inline icons, at the greatest size that fits a box. */
import type { Point } from '../../runtime/index.js';
import { legibleOn, mix, PAPER } from './colours.js';
import { own } from './data.js';
import { picture } from './pieces.js';
import type { Colour } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { spoken, words } from './text.js';

/** Its `at` is its middle. */
export interface Box {
  readonly at: Point;
  readonly w: number;
  readonly h: number;
}

export interface Setting {
  readonly most: number;
  /** Text that does not fit at this size is cut short. */
  readonly least: number;
  readonly colour: Colour;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly isRagged?: boolean;
}

/** A word, a space, or with `isIcon` the name of an icon. */
interface Atom {
  readonly text: string;
  readonly bold: boolean;
  readonly isIcon?: boolean;
  readonly ems: number;
}

export const LEADING = 1.2;
const ICON_EMS = 1.2;
const SHRINK = 0.95;

const widthsIn = (text: string): number[] => text.split(/\s+/).map((width) => Number(width) / 100);
/** Of the printable ASCII characters in Helvetica, Arial and Liberation Sans. Icons lie between words, so these must be exact. */
const WIDTHS = {
  plain:
    widthsIn(`28 28 36 56 56 89 67 19 33 33 39 58 28 33 28 28 56 56 56 56 56 56 56 56 56 56 28 28 58 58 58 56
    102 67 67 72 72 67 61 78 72 28 50 67 56 83 72 78 67 78 72 67 61 72 67 94 67 67 61 28 28 28 47 56
    33 56 56 50 56 56 28 56 56 22 22 50 22 83 56 56 56 56 33 50 28 56 50 72 50 50 50 33 26 33 58`),
  bold: widthsIn(`28 33 47 56 56 89 72 24 33 33 39 58 28 33 28 28 56 56 56 56 56 56 56 56 56 56 33 33 58 58 58 61
    98 72 72 72 72 67 61 78 72 28 56 72 61 83 72 78 67 78 72 67 61 72 67 94 67 67 61 33 28 33 58 56
    33 56 61 56 61 56 33 61 61 28 28 56 28 89 61 61 61 61 39 56 33 61 56 78 56 56 50 39 28 39 58`),
};
const WIDE = String.raw`\u2e80-\ud7ff\uff00-\uffef\u{1f000}-\u{3ffff}`;
const IS_WIDE = new RegExp(`[${WIDE}—…]`, 'u');
/** Chinese and Japanese may break after any character, but not before their punctuation. */
const ATOM = new RegExp(
  String.raw`\*\*|\{[^{}\n]+\}| +|[${WIDE}][、。，．！？」』）ー]*|[^ {*${WIDE}-]+-?|.`,
  'gu',
);
const RIGHT_TO_LEFT = /^[^\p{L}]*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export function emsOf(text: string, bold = false): number {
  let ems = 0;
  for (const character of text.normalize('NFC')) {
    const code = character.normalize('NFD').charCodeAt(0);
    if (IS_WIDE.test(character)) ems += 1;
    else if (!/\p{Mn}|\p{Cf}/u.test(character))
      ems +=
        WIDTHS[bold ? 'bold' : 'plain'][code - 32] ?? (/\p{Lu}/u.test(character) ? 0.74 : bold ? 0.64 : 0.59);
  }
  return ems;
}

/** Each line of the text as groups of atoms, between which it may break. */
function paragraphsOf({ presentation }: Stage, text: string, isBold: boolean): Atom[][][] {
  return text.split('\n').map((line) => {
    const groups: Atom[][] = [];
    const hasBold = line.split('**').length > 2;
    let [bold, breaks] = [isBold, true];
    for (const token of line.match(ATOM) ?? []) {
      if (token === '**' && hasBold) {
        bold = isBold || !bold;
        continue;
      }
      const name = /^\{(.+)\}$/.exec(token)?.[1];
      const lettered =
        name === undefined || own(presentation.icons, name) ? 0 : emsOf(spoken(name), true) * 0.8 + 0.5;
      const written = token.startsWith(' ') ? ' ' : token;
      const atom: Atom =
        name === undefined
          ? { text: written, bold, ems: emsOf(written, bold) }
          : { text: name, bold, isIcon: true, ems: Math.max(ICON_EMS, lettered) };
      // A number stays on the line of its icon.
      const isCounted =
        atom.isIcon &&
        /\d $/.test(
          groups
            .slice(-2)
            .flat()
            .map((it) => it.text)
            .join(''),
        );
      if (isCounted) groups.push([...groups.splice(-2).flat(), atom]);
      else if (breaks || written === ' ' || IS_WIDE.test(written[0])) groups.push([atom]);
      else groups[groups.length - 1].push(atom);
      breaks = !atom.isIcon && (written === ' ' || /\p{L}-$/u.test(written) || IS_WIDE.test(written));
    }
    return groups;
  });
}

const lengthOf = (atoms: readonly Atom[]): number => atoms.reduce((sum, { ems }) => sum + ems, 0);
const isSpace = (atom?: Atom): boolean => atom?.text === ' ';

/** A word that is longer than the line breaks between its letters. */
function split(group: readonly Atom[]): Atom[][] {
  return group.flatMap((atom) =>
    atom.isIcon
      ? [[atom]]
      : (atom.text.match(/\P{M}\p{M}*/gu) ?? []).map((text) => [
          { ...atom, text, ems: emsOf(text, atom.bold) },
        ]),
  );
}

function linesOf(paragraphs: readonly Atom[][][], room: number): Atom[][] {
  return paragraphs.flatMap((groups) => {
    const lines: Atom[][] = [[]];
    let used = 0;
    for (const group of groups.flatMap((one) => (lengthOf(one) > room ? split(one) : [one]))) {
      if (used > 0 && used + lengthOf(group) > room && !isSpace(group[0])) {
        lines.push([]);
        used = 0;
      }
      if (used === 0 && isSpace(group[0])) continue;
      lines[lines.length - 1].push(...group);
      used += lengthOf(group);
    }
    return lines.map((line) => (isSpace(line.at(-1)) ? line.slice(0, -1) : line));
  });
}

/** A name with no art is written on a small plate. */
export function drawIcon(stage: Stage, name: string, at: Point, size: number, colour: Colour): Item[] {
  const icon = own(stage.presentation.icons, name);
  if (icon) return [picture(stage, icon.art, size * ICON_EMS, icon.colour ?? colour, at)];
  const fill = mix(colour, PAPER, 0.2);
  const w = size * Math.max(ICON_EMS - 0.1, emsOf(spoken(name), true) * 0.8 + 0.4);
  return [
    { type: 'box', at, w, h: size * 1.1, radius: size * 0.55, fill },
    words(spoken(name), at, size * 0.8, legibleOn(fill), { bold: true }),
  ];
}

function drawLine(
  stage: Stage,
  line: readonly Atom[],
  { at, w }: Box,
  size: number,
  setting: Setting,
  isReversed: boolean,
): Item[] {
  const runs: Atom[][] = [];
  for (const atom of line) {
    const last = runs.at(-1)?.[0];
    if (last && !last.isIcon && !atom.isIcon && last.bold === atom.bold) runs[runs.length - 1].push(atom);
    else runs.push([atom]);
  }
  const direction = isReversed ? -1 : 1;
  let x = at.x - (direction * (setting.isRagged ? w : lengthOf(line) * size)) / 2;
  return runs.flatMap((run) => {
    const start = x;
    x += direction * lengthOf(run) * size;
    const [{ isIcon, bold, text: name }] = run;
    if (isIcon) return drawIcon(stage, name, { x: (start + x) / 2, y: at.y }, size, setting.colour);
    // Renderers drop the spaces at the ends of a text.
    const [before, after] = [run[0], run[run.length - 1]].map((end) => (isSpace(end) ? end.ems * size : 0));
    const text = run
      .map((atom) => atom.text)
      .join('')
      .trim();
    const isSet = setting.isRagged && !isReversed;
    const place = { x: isSet ? start + before : (start + x + direction * (before - after)) / 2, y: at.y };
    const style = { bold, italic: setting.italic, ...(isSet && { anchor: 'start' as const }) };
    // The embedding marks put a line's last full stop at its left end.
    return text === ''
      ? []
      : [words(isReversed ? `\u202b${text}\u202c` : text, place, size, setting.colour, style)];
  });
}

/** The lines of a text at a fixed size, each drawn about the origin. */
export function setLines(stage: Stage, text: string, w: number, setting: Setting): Item[][] {
  const box = { at: { x: 0, y: 0 }, w, h: 0 };
  return linesOf(paragraphsOf(stage, text, setting.bold ?? false), w / setting.most).map((line) =>
    drawLine(stage, line, box, setting.most, setting, RIGHT_TO_LEFT.test(text)),
  );
}

export function heightOf(stage: Stage, text: string, w: number, size: number): number {
  return text === '' ? 0 : linesOf(paragraphsOf(stage, text, false), w / size).length * size * LEADING;
}

export function setText(stage: Stage, text: string, box: Box, setting: Setting): Item[] {
  const paragraphs = paragraphsOf(stage, text, setting.bold ?? false);
  const longest = Math.max(0, ...paragraphs.flat().map(lengthOf));
  // A long word makes the text smaller before it is broken, unless it is a whole line of a script without spaces.
  let size = Math.max(
    setting.least,
    Math.min(setting.most, longest < 16 ? box.w / longest - 0.01 : Infinity),
  );
  while (size > setting.least && linesOf(paragraphs, box.w / size).length * size * LEADING > box.h)
    size = Math.max(setting.least, size * SHRINK);
  const all = linesOf(paragraphs, box.w / size);
  const lines = all.slice(0, Math.max(1, Math.floor(box.h / (size * LEADING) + 0.01)));
  if (lines.length < all.length) {
    const last = lines[lines.length - 1];
    while (last.length > 1 && (lengthOf(last) + 1) * size > box.w) last.pop();
    last.push({ text: '…', bold: last.at(-1)?.bold ?? false, ems: 1 });
  }
  const isReversed = RIGHT_TO_LEFT.test(text.replace(/\{[^{}]*\}/g, ''));
  return lines.flatMap((line, i) => {
    const at = { x: box.at.x, y: box.at.y + (i - (lines.length - 1) / 2) * size * LEADING };
    return drawLine(stage, line, { ...box, at }, size, setting, isReversed);
  });
}
