/** The work of `print`. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { plainGame, type Spec } from '../../compiler/index.js';
import { SPECTATOR, type Game, type State } from '../../runtime/index.js';
import { counted, Kit, PAPERS, series, toSvg, type Contents, type Presentation } from '../../ui/index.js';
import { analyseFile, findOneSpec, runnable } from '../analysis.js';
import { Failure, usageProblem } from '../failure.js';
import { checkOutput, writeOutput, type Overwriting } from '../files.js';
import type { Pairs, SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { stateFor } from '../start.js';
import { printJson, printProgress } from '../terminal.js';
import { cardsOf, contentsOf, startOf } from './contents.js';
import { Fonts } from './fonts.js';
import { pdfOf, recordIn, type CardRecord } from './pdf.js';
import { writeTabletop } from './tabletop.js';

export interface PrintOptions extends SpecOptions, Overwriting {
  readonly out?: string;
  readonly paper: keyof typeof PAPERS;
  readonly bleed: number;
  readonly backs: boolean;
  readonly cell?: number;
  readonly option?: Pairs;
  readonly since?: string;
  readonly font?: readonly string[];
  readonly tabletop?: string;
}

interface Printable {
  readonly spec: Spec;
  readonly game: Game;
  readonly presentation: Presentation;
  readonly start: State;
  readonly kit: Kit;
  readonly cards: Contents['cards'];
}

async function load(
  argument: string,
  options: SpecOptions & Pick<PrintOptions, 'option'>,
  isWhole: boolean,
): Promise<Printable | undefined> {
  const { spec, program, present, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!spec || !program || !present) return void refuse(reporter.diagnostics, options.json);
  const presentation = present({ diagrams: isWhole });
  // Only tokens need games to be played.
  const game = isWhole && presentation.cells.length > 0 ? await runnable(program) : plainGame(program);
  const start = startOf(game, stateFor(game, { option: options.option }).options);
  const kit = new Kit(presentation, game.view(start, SPECTATOR));
  return { spec, game, presentation, start, kit, cards: cardsOf(game, presentation) };
}

/** A card's look is its front and its back, since a new back would give an old card away. */
function recordOf({ kit, cards }: Printable): CardRecord {
  const lookOf = ({ card }: Contents['cards'][number]): string =>
    createHash('sha256')
      .update(toSvg({ ...kit.deckSheet([card, undefined], 2, 1), label: '' }))
      .digest('hex')
      .slice(0, 16);
  return Object.fromEntries(cards.map((copies) => [copies.card.name, [lookOf(copies), copies.count]]));
}

async function earlierRecord(old: string, { plugin, json }: SpecOptions): Promise<CardRecord | undefined> {
  if (!/\.pdf$/i.test(old)) {
    const earlier = await load(old, { plugin, json }, false);
    return earlier && recordOf(earlier);
  }
  const record = recordIn(readFileSync(old));
  if (record) return record;
  throw new Failure(
    usageProblem(
      `${old} does not say which cards it holds.`,
      'Give --since a PDF as this command wrote it, or the earlier spec.',
    ),
  );
}

/** The cards to print, and by name how many of the old ones to take out of the box. */
function changesOf(
  { cards }: Printable,
  now: CardRecord,
  before: CardRecord,
): { added: Contents['cards']; removed: Record<string, number> } {
  const kept = (name: string): number =>
    Object.hasOwn(now, name) && Object.hasOwn(before, name) && now[name][0] === before[name][0]
      ? Math.min(now[name][1], before[name][1])
      : 0;
  const removed = Object.entries(before).map(([name, [, count]]) => [name, count - kept(name)] as const);
  return {
    added: cards
      .map(({ card, count }) => ({ card, count: count - kept(card.name) }))
      .filter(({ count }) => count > 0),
    removed: Object.fromEntries(removed.filter(([, count]) => count > 0)),
  };
}

export async function print(argument: string, options: PrintOptions): Promise<void> {
  const { since, tabletop, json } = options;
  const fonts = new Fonts(options.font);
  const printable = await load(argument, options, since === undefined);
  if (!printable) return;
  const { spec, game, presentation, start, kit, cards } = printable;
  const usual =
    since === undefined ? (tabletop === undefined ? `${spec.id}.pdf` : undefined) : `${spec.id}-changes.pdf`;
  const out = options.out ?? usual;
  if (out !== undefined) checkOutput(out, 'kit', options);
  if (since !== undefined && resolve(since) === resolve(out ?? ''))
    throw new Failure(
      usageProblem(
        `The changes would replace ${since}, which has the whole kit.`,
        'Give --out another name.',
      ),
    );
  const before = since === undefined ? undefined : await earlierRecord(since, options);
  if (since !== undefined && !before) return;

  const settings = {
    paper: PAPERS[options.paper],
    bleed: options.bleed,
    hasBacks: options.backs,
    cell: options.cell,
  };
  const record = recordOf(printable);
  const { added = cards, removed = {} } = before ? changesOf(printable, record, before) : {};
  const pages =
    out === undefined
      ? []
      : before
        ? kit.cardPages(added, settings)
        : kit.pages(contentsOf(spec, game, presentation, start), settings);
  if (out !== undefined && pages.length > 0)
    writeOutput(out, 'kit', await pdfOf(pages, presentation.name, record, fonts), options);
  const deck = { id: spec.id, name: presentation.name, kit, cards, board: kit.boardPicture(settings) };
  const written = tabletop === undefined ? [] : writeTabletop(tabletop, deck, fonts, options);

  const printed = Object.fromEntries(added.map(({ card, count }) => [card.name, count]));
  if (json)
    return printJson({
      file: pages.length > 0 ? out : null,
      pages: pages.map(({ label }) => label),
      cards: printed,
      removed,
      tabletop: written,
    });
  const total = added.reduce((sum, { count }) => sum + count, 0);
  if (pages.length > 0)
    printProgress(
      `Wrote ${out}, ${counted(pages.length, 'page')}${total > 0 ? ` with ${counted(total, presentation.cardShape)}` : ''}.`,
    );
  else if (before) printProgress(`No card is new or changed since ${since}, so nothing was written.`);
  const gone = Object.entries(removed).map(([name, count]) => `${count} ${name}`);
  if (gone.length > 0) printProgress(`Take out of the old kit: ${series(gone)}.`);
  if (written.length > 0) printProgress(`Wrote ${series(written)}.`);
}
