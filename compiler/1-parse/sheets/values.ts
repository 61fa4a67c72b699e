/** Reads a column as a whole, since its cells must agree: all numbers, all yes or no, or all names. */
import * as problems from '../../diagnostics/catalogue/sheets.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { mapOf, textNode } from '../read/nodes.js';
import type { Node } from '../read/tree.js';
import { nameOf } from './headers.js';
import type { Cell } from './table.js';

const BLANK = /^([-–—]*|n\/a|none|null)$/i;
const YES = /^(yes|y|true|x|✓|✔\ufe0f?|☑\ufe0f?|✅|ja|wahr|waar|oui|vrai|s[ií]|sì|sim|verdadero|vero)$/iu;
const NO = /^(no|n|false|✗|✘|☐|❌|nein|nee|falsch|onwaar|non|faux|não|falso)$/iu;
const NUMBER = /^'?(?<sign>[-+−–]?) *\p{Sc}? *(?<late>[-−]?)(?<digits>\d[\d.,' ’]*?) *\p{Sc}?$/u;
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[-+]\d{1,2}$/i;
const BRACKETED = /^\((.*)\)$/;
const PARAMETER = /^params\.[\p{L}\p{N}_]+$/u;
const SHEET_ERROR = /^#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!)$|^=\S/;
const SEPARATOR = /[,;/|\n•·—]| [-–+] |–/;
/** A number that the card's own rules settle. */
export const VARIABLE = /^[xX*]$/;
const LONGEST_NAME = 4;

export const isBlank = ({ text }: Cell): boolean => BLANK.test(text);
export const isSheetError = ({ text }: Cell): boolean => SHEET_ERROR.test(text);
export const isSentence = (text: string): boolean =>
  text.split(SEPARATOR).some((part) => part.trim().split(' ').length > LONGEST_NAME) ||
  / .*[.!?]$/s.test(text);

/** A whole number however it is formatted, or why it is none. Text that is no number gives nothing. */
export function numberIn(text: string): number | 'fraction' | 'ambiguous' | undefined {
  if (SCIENTIFIC.test(text) && Math.abs(Number(text.replace(',', '.'))) < 2 ** 53)
    return numberIn(Number(text.replace(',', '.')).toFixed(6));
  const inner = BRACKETED.exec(text)?.[1];
  const { sign, late, digits } = NUMBER.exec((inner ?? text).normalize('NFKC'))?.groups ?? {};
  if (digits === undefined) return undefined;
  const signed = (whole: string): number =>
    Number(whole.replace(/\D/g, '')) * (inner !== undefined || /[-−–]/.test(sign + late) ? -1 : 1) + 0;
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return 'ambiguous';
  const [, whole, , fraction = ''] =
    /^(\d+|\d{1,3}(?:([.,' ’])\d{3})(?:\2\d{3})*)(?:[.,](\d*))?$/.exec(digits) ?? [];
  if (whole === undefined) return undefined;
  return /[1-9]/.test(fraction) ? 'fraction' : signed(whole);
}

export function numberNode(cell: Cell, header: string, reporter: Reporter): Node | undefined {
  const { text, span } = cell;
  if (PARAMETER.test(text)) return textNode(text, span);
  const value = numberIn(text);
  if (typeof value === 'number') return { kind: 'scalar', span, value, text: String(value) };
  reporter.report(problems.badNumber(text, header, value), span);
  return undefined;
}

function namesNode({ text, span }: Cell): Node {
  const names = [...new Set(text.split(SEPARATOR).map(nameOf).filter(Boolean))];
  if (names.some((name) => /^\d+$/.test(name))) return textNode(text, span);
  if (names.length < 2) return textNode(names.at(0) ?? text, span);
  // A plain list would make a card for each value.
  return {
    kind: 'list',
    span,
    items: [{ kind: 'list', span, items: names.map((name) => textNode(name, span)) }],
  };
}

/** The member that a word names, in any letter case and in the singular or the plural. */
export function memberNamed(members: readonly string[], word: string): string | undefined {
  const singular = (text: string): string => text.toLowerCase().replace(/ies$/, 'y').replace(/e?s?$/, '');
  return (
    members.find((member) => member === word) ??
    members.find((member) => member.toLowerCase() === word.toLowerCase()) ??
    members.find((member) => singular(member) === singular(word))
  );
}

/** Whether a cell counts members of a named set, as "2 wood, clay" and "wood + wood" do. */
function isAmounts(text: string, members: readonly string[]): boolean {
  const words = text.toLowerCase().match(/\p{L}[\p{L}\p{M}_]*/gu) ?? [];
  const named = words.flatMap(
    (word) => memberNamed(members, word) ?? memberNamed(members, word.replace(/^x/, '')) ?? [],
  );
  return (
    named.length > 0 &&
    !isSentence(text.replace(/\d+/g, ',')) &&
    (/\d/.test(text) || new Set(named).size < named.length)
  );
}

/** What gives the value of each of a column's cells, of which none is blank. */
export function readerOf(
  cells: readonly Cell[],
  header: string,
  members: readonly string[],
  reporter: Reporter,
): (cell: Cell) => Node | undefined {
  const texts = cells.map(({ text }) => text).filter((text) => !PARAMETER.test(text));
  const isFlag = (text: string): boolean => YES.test(text) || NO.test(text);
  const numbers = texts.filter((text) => numberIn(text) !== undefined);
  const flags = texts.filter(isFlag);
  const isBit = (text: string): boolean => text === '0' || text === '1';
  // An X among numbers is a variable cost, and no tick.
  const areFlags =
    flags.length > 0 &&
    flags.length + numbers.length === texts.length &&
    numbers.every(isBit) &&
    (numbers.length === 0 || !flags.some((text) => /^x$/i.test(text)));
  const areAmounts = texts.some((text) => !members.includes(nameOf(text)) && isAmounts(text, members));
  const isNumeric =
    numbers.length > 0 && numbers.length * 2 >= texts.filter((it) => !VARIABLE.test(it)).length;
  const isProse = texts.some(isSentence);
  return (cell) => {
    const { text, span } = cell;
    if (PARAMETER.test(text)) return textNode(text, span);
    if (VARIABLE.test(text) && !areFlags && (areAmounts || isNumeric)) {
      const value: Node = areAmounts ? textNode('free', span) : { kind: 'scalar', span, value: 0, text: '0' };
      return mapOf(span, [{ key: textNode(text.toUpperCase(), span), value }]);
    }
    if (areAmounts)
      return textNode(text === '0' ? 'free' : text.toLowerCase().replace(/\s*\n\s*/g, ', '), span);
    if (areFlags) {
      const value = YES.test(text) || text === '1';
      return { kind: 'scalar', span, value, text: String(value) };
    }
    if (isNumeric) return numberNode(cell, header, reporter);
    if (numberIn(text) !== undefined)
      return void reporter.report(problems.numberAmongNames(text, header), span);
    return isProse ? textNode(text.replace(/\s+/g, ' ').replace(/\.{2,}/g, '…'), span) : namesNode(cell);
  };
}
