/** A spec in the making, with ways to write a variant's sets and results as expressions. */
import { kindsOf, type Kind } from './army.js';
import { rankOf, type Pair, type Result, type Settings } from './settings.js';
import { readStart, type Start } from './start.js';

export type Rules = Record<string, unknown>;

export const all = (conditions: readonly (string | false)[]): string =>
  conditions.filter(Boolean).join(' and ');

export function listOf(names: readonly string[]): string {
  return names.length === 1 ? names[0] : `[${names.join(', ')}]`;
}

export function bySeat([white, black]: Pair<string>): string {
  return white === black ? white : `(if me == white then ${white} else ${black})`;
}

export class Draft {
  readonly start: Start;
  readonly kinds: readonly Kind[];
  parent?: string;
  /** The types that may not be left under attack. */
  royalTypes: readonly string[] = [];
  readonly regions: Rules = {};
  readonly pieces: Record<string, Rules> = {};
  readonly use: Record<string, Rules> = {};
  readonly state: Rules = {};
  readonly define: Rules = {};
  readonly actions: Rules = {};
  readonly amend: Rules = {};
  readonly on: Rules = {};
  readonly end: Rules = {};
  /** The castling rights at the start, and whether the castling module would grant more. */
  rights = '-';
  hasFewerRights = false;

  constructor(readonly settings: Settings) {
    this.start = readStart(settings);
    this.kinds = kindsOf(settings, this.start);
  }

  /** The kinds that count as one of these types. */
  namesOf(types: readonly string[]): string[] {
    return this.kinds
      .filter(({ type }) => types.includes(type) || types.includes('*'))
      .map(({ name }) => name);
  }

  kindSet(types: readonly string[]): string {
    return types.includes('*') ? 'kinds' : listOf(this.namesOf(types));
  }

  kindSets([white, black]: Pair<readonly string[]>): string {
    return bySeat([this.kindSet(white), this.kindSet(black)]);
  }

  has(type: string): boolean {
    return this.namesOf([type]).length > 0;
  }

  /** Where the start has a seat's pieces of some types. */
  startingCells(seat: number, types: readonly string[]): string[] {
    const symbols = this.kinds
      .filter(({ type }) => types.includes(type) || types.includes('*'))
      .map(({ symbol }) => (seat === 0 ? symbol : symbol.toLowerCase()));
    return [...this.start.symbols].filter(([, symbol]) => symbols.includes(symbol)).map(([cell]) => cell);
  }

  /** Whether play can give a seat more pieces of a type. */
  multiplies(type: string): boolean {
    const { settings } = this;
    return (
      this.start.hand.toLowerCase().includes(settings.variant.pieces.get(type)?.letter ?? '?') ||
      settings.flag('capturesToHand') ||
      settings.typesByColour('promotionPieceTypes').flat().includes(type) ||
      this.kinds.some((kind) => kind.type === type && kind.unpromoted)
    );
  }

  mirrored(cell: string): string {
    return `${cell[0]}${this.settings.ranks + 1 - rankOf(cell)}`;
  }

  /** An expression for each seat's cells. It declares a region of this name, unless they are one rank or so. */
  cellSet(name: string, [white, black]: Pair<readonly string[]>): string {
    const seenByBlack = black.map((cell) => this.mirrored(cell));
    if (white.toSorted().join() === seenByBlack.toSorted().join()) return this.ownCells(name, white);
    return bySeat([this.ownCells(`white_${name}`, white), this.ownCells(`black_${name}`, seenByBlack)]);
  }

  private ownCells(name: string, cells: readonly string[]): string {
    const { files, cells: board } = this.settings;
    const ranks = [...new Set(cells.map(rankOf))].sort((a, b) => a - b);
    const isBand = cells.length === files * (ranks.at(-1)! - ranks[0] + 1);
    if (cells.length === 0) return '[]';
    if (cells.length === board.length) return 'cells';
    if (isBand && ranks.length === 1) return `rank(${ranks[0]})`;
    this.regions[name] = isBand
      ? `cells where rank(it) in ${ranks[0]}..${ranks.at(-1)}`
      : cells.filter((cell) => !this.start.holes.includes(cell));
    return name;
  }

  /** An ending's result, as a seat sees it. */
  resultFor(seat: string, result: Result): Rules {
    return result === 'draw' ? { draw: true } : { [result === 'win' ? 'win' : 'lose']: seat };
  }
}
