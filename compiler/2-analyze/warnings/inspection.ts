import type { Domain, State } from '../../../runtime/index.js';
import type { Context } from '../context.js';
import type { CheckedGame } from '../index.js';
import { mentionsIn, type Mention } from '../mentions.js';
import { misspeltOverride } from '../../diagnostics/catalogue/warn.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { keysOf, valueAt } from '../../1-parse/read/nodes.js';
import type { MapNode, Span } from '../../1-parse/read/tree.js';

const CONTEXT = 64;

/** Enough of the text on each side to see what is done with a value. */
export function textAround({ file, start, end }: Span): { before: string; after: string } {
  return {
    before: file.text.slice(Math.max(0, start - CONTEXT), start),
    after: file.text.slice(end, end + CONTEXT),
  };
}

/** A value that is only compared, or only looked for on the board, goes nowhere else. */
export function isOnlyTested(span: Span): boolean {
  const { before, after } = textAround(span);
  return /([=!]= *|\.kind (not )?in +|\bpieces\([^()\n]*)$/.test(before) || /^ *[=!]=/.test(after);
}

/** A checked game, and what the warnings ask of it. */
export class Inspection {
  readonly ctx: Context;
  readonly mentions: readonly Mention[];
  /** The spec's own file, as it was written. */
  readonly own: MapNode;
  private readonly byMember = new Map<string, Mention[]>();

  constructor(
    readonly game: CheckedGame,
    readonly starts: readonly State[],
  ) {
    this.ctx = game.ctx;
    this.mentions = mentionsIn(game.ctx);
    this.own = game.ctx.spec.lineage[game.ctx.spec.lineage.length - 1];
    for (const mention of this.mentions) {
      if (mention.origin?.sort !== 'member') continue;
      const key = `${mention.origin.domain} ${mention.origin.id}`;
      if (!this.byMember.get(key)?.push(mention)) this.byMember.set(key, [mention]);
    }
  }

  mentionsOf(domain: Domain, id: number): readonly Mention[] {
    return this.byMember.get(`${domain} ${id}`) ?? [];
  }

  isOwn({ file }: Span): boolean {
    return file === this.own.span.file;
  }

  warn(problem: Problem, span: Span): void {
    if (this.isOwn(span)) this.ctx.reporter.warn(problem, span);
  }

  /** The name of a parent's or a module's that a new entry of a section was likely meant to be. */
  likelyOverridden(section: string, name: string): string | undefined {
    const { lineage, modules } = this.ctx.spec;
    const written = [...lineage.slice(0, -1), ...modules.map(({ root }) => root)]
      .flatMap((root) => keysOf(valueAt(root, section)))
      .map((key) => key.split('(')[0].trim());
    const ofRays = section === 'actions' ? this.game.actions.filter(({ rays }) => rays.length > 0) : [];
    const names = [...written, ...ofRays.map((action) => action.name)];
    const overridden = keysOf(valueAt(this.own, section));
    return names.includes(name)
      ? undefined
      : didYouMean(
          name,
          names.filter((other) => !overridden.includes(other)),
        );
  }

  /** Warns of an entry that does nothing. If its name is near an inherited one, that is the better explanation. */
  warnOfIdle(section: string, name: string, span: Span, problem: Problem): void {
    const nearest = this.isOwn(span) ? this.likelyOverridden(section, name) : undefined;
    this.warn(nearest === undefined ? problem : misspeltOverride(name, nearest), span);
  }
}
