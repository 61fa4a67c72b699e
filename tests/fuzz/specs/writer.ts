import type { Luck } from '../luck.js';

/** By sort: templates, in which `<sort>` stands for a phrase of that sort. */
export type Grammar = Readonly<Record<string, readonly string[]>>;

/** Adds to the phrases that every game has. */
export function extend(
  { words }: { readonly words: Record<string, readonly string[]> },
  more: Grammar,
): void {
  for (const [sort, templates] of Object.entries(more)) words[sort] = [...words[sort], ...templates];
}

const SLOT = /<([a-z_]+)(?: ([a-z@]+))?>/g;
const IS_WORD = /^[\w.]+$/;
/** The sorts that are expressions, and need brackets inside another. */
const BRACKETED = new Set(['test', 'about', 'number', 'set', 'wide', 'cell', 'near', 'seat']);

/** The variables that a phrase may use. The last cell is the one that `<about>` and `<near>` speak of. */
export interface Scope {
  readonly cells: readonly string[];
  readonly depth: number;
}

/**
 * Writes well-typed phrases from a grammar. `@` in a template is a fresh variable, `<sort x>` is a phrase with the cell
 * `x` in scope, and `#` is the latest cell in scope. A sort's `_leaf` templates take over where the depth runs out.
 */
export class Writer {
  private variables = 0;

  constructor(
    private readonly luck: Luck,
    private readonly grammar: Grammar,
    /** How often a phrase is a leaf before the depth runs out. */
    private readonly brevity: number,
  ) {}

  /** Whether this game has every sort of thing that a template speaks of. */
  canWrite(template: string): boolean {
    return [...template.matchAll(SLOT)].every(([, sort]) => this.grammar[sort]?.length > 0);
  }

  /** One of the templates, filled in. */
  write(templates: string | readonly string[], cells: readonly string[] = [], depth = 2): string {
    return this.fill(this.luck.pick([templates].flat().filter((it) => this.canWrite(it))), { cells, depth });
  }

  private fill(template: string, { cells, depth }: Scope): string {
    const fresh = template.includes('@') ? `x${++this.variables}` : '';
    const bound = template.replaceAll('#', cells.at(-1) ?? 'last.to');
    return bound
      .replace(SLOT, (slot, sort: string, binds?: string) => {
        const inner = binds ? [...cells, binds.replace('@', fresh)] : cells;
        const phrase = this.phrase(sort, { cells: inner, depth: depth - 1 });
        return BRACKETED.has(sort) && slot !== template && !IS_WORD.test(phrase) ? `(${phrase})` : phrase;
      })
      .replaceAll('@', fresh);
  }

  private phrase(sort: string, scope: Scope): string {
    const { luck, grammar } = this;
    if (sort === 'cell' && scope.cells.length > 0 && luck.chance(0.7)) return luck.pick(scope.cells);
    const leaves = grammar[`${sort}_leaf`];
    const templates = leaves && (scope.depth < 0 || luck.chance(this.brevity)) ? leaves : grammar[sort];
    return this.fill(luck.pick(templates.filter((it) => this.canWrite(it))), scope);
  }
}
