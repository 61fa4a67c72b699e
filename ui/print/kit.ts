/** A print-and-play kit, as pages. */
import { series } from '../narration/english.js';
import { group } from '../scene/blocks.js';
import { sceneOf } from '../scene/compose.js';
import type { CardPlan, Presentation } from '../scene/presentation.js';
import type { Scene } from '../scene/scene.js';
import { Stage, type Sight } from '../scene/stage.js';
import { counted } from '../text/width.js';
import { boardOf, boardPages } from './board.js';
import { backOf, frontOf, TRUE_SIZES, withGround, type Cutout } from './cards.js';
import { impose } from './impose.js';
import { page, type PrintSettings, type Size } from './page.js';
import { rulesPages, type Section } from './rules.js';
import { tokenPages, type Tokens } from './tokens.js';

export interface Copies {
  readonly card: CardPlan;
  readonly count: number;
}

export interface Contents {
  readonly sections: readonly Section[];
  readonly cards: readonly Copies[];
  readonly tokens: readonly Tokens[];
}

/** The cell that tokens are cut for in a game with no board. */
const USUAL_CELL = 40;

export class Kit {
  readonly cardSize: Size;
  private readonly stage: Stage;

  /** `start` is what a spectator sees before the first move. */
  constructor(
    private readonly presentation: Presentation,
    private readonly start: Sight,
  ) {
    // What is dealt onto the board is printed as it fell in one game.
    const dealt = presentation.variables.filter(({ style }) => style === 'terrain' || style === 'token');
    const variables = Object.fromEntries(dealt.map(({ name }) => [name, start.variables[name]]));
    const bare = { ...start, board: {}, variables, zones: {}, waiting: [], shown: undefined };
    this.stage = new Stage(presentation, bare, {});
    this.cardSize = TRUE_SIZES[presentation.cardShape];
  }

  /** Cards side by side with nothing between them. A missing card is a back. */
  deckSheet(cards: readonly (CardPlan | undefined)[], columns: number, rows: number): Scene {
    const { stage, cardSize } = this;
    const { w, h } = cardSize;
    const items = cards.map((card, i) =>
      group(withGround(card ? frontOf(stage, card) : backOf(stage), cardSize, 0), {
        at: { x: ((i % columns) + 0.5) * w, y: (Math.floor(i / columns) + 0.5) * h },
      }),
    );
    return page({ w: columns * w, h: rows * h }, this.presentation.name, items);
  }

  boardPicture(settings: PrintSettings): Scene | undefined {
    const block = boardOf(this.stage, settings)?.block;
    return block && page(block, this.presentation.name, block.items);
  }

  cardPages(cards: readonly Copies[], settings: PrintSettings): Scene[] {
    const { stage, presentation } = this;
    const fronts = cards.flatMap(({ card, count }) => Array<Cutout>(count).fill(frontOf(stage, card)));
    const back = settings.hasBacks ? backOf(stage) : undefined;
    return impose(fronts, back, this.cardSize, `${presentation.name}, ${presentation.cardShape}s`, settings);
  }

  /** The cards come first, so that each front is an odd page whatever follows. */
  pages({ sections, cards, tokens }: Contents, settings: PrintSettings): Scene[] {
    const { stage, presentation, start } = this;
    const board = boardOf(stage, settings);
    const cardPages = this.cardPages(cards, settings);
    const boards = board ? boardPages(board, `${presentation.name}, board`, settings) : [];
    const tokenSheets = tokenPages(
      stage,
      tokens,
      board?.cell ?? settings.cell ?? USUAL_CELL,
      `${presentation.name}, tokens`,
      settings.paper,
    );
    const total = (things: readonly { count: number }[]): number =>
      things.reduce((sum, { count }) => sum + count, 0);
    let next = 1;
    const listed = (what: string, { length }: readonly Scene[], how: string): string[] => {
      const where = length === 1 ? `page ${next}` : `pages ${next} to ${next + length - 1}`;
      next += length;
      return length === 0 ? [] : [`${what}, on ${where}. ${how}`];
    };
    const paragraphs = [
      ...listed(
        counted(total(cards), presentation.cardShape),
        cardPages,
        settings.hasBacks ? 'Print them on both sides, flipped on the long edge.' : 'Print them on one side.',
      ),
      ...listed(
        'The board',
        boards,
        boards.length > 1
          ? 'Print them on one side, cut along the marks and join the edges.'
          : 'Print it on one side.',
      ),
      ...listed(counted(total(tokens), 'token'), tokenSheets, 'Print them on one side.'),
      ...this.extras(),
      'Print at actual size, with no scaling.',
    ];
    const hasPieces = Object.keys(start.board).length > 0 || tokens.some((one) => !('piece' in one));
    const picture = board && hasPieces ? sceneOf(presentation, start, { bare: true }) : undefined;
    return [
      ...cardPages,
      ...boards,
      ...tokenSheets,
      ...rulesPages(stage, [...sections, { heading: 'The kit', paragraphs }], picture, settings.paper),
    ];
  }

  /** What paper cannot supply. */
  private extras(): string[] {
    const { dice, variables, cardState = [] } = this.presentation;
    const facesOf = (faces: readonly number[]): string =>
      faces.length > 2 && faces.every((face, i) => face === faces[0] + i)
        ? `${faces[0]} to ${faces.at(-1)}`
        : faces.join(', ');
    const thrown = dice.map(({ faces, lots }) =>
      lots ? `${lots.count} two-sided lots` : `dice that show ${facesOf(faces)}`,
    );
    const kept = [
      ...variables.filter(
        ({ style, type, axes }) => style === 'text' && type === 'number' && axes.includes('seat'),
      ),
      ...cardState.filter(({ style, type }) => style === 'badge' && type === 'number'),
    ].map(({ label }) => label.toLowerCase());
    const needed = [...new Set(thrown), ...(kept.length > 0 ? [`a way to count ${series(kept)}`] : [])];
    return needed.length > 0 ? [`You also need ${series(needed)}.`] : [];
  }
}
