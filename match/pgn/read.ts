/** Reads the text of a PGN file. Moves stay words here, so any board and any letters will do. */
import { InputError, quoted } from '../../runtime/index.js';
import { NULL_MOVE, type PgnGame } from './game.js';
import { nagOf } from './glyphs.js';
import { resultIn, tokensOf, type Token } from './tokens.js';
import { commentText } from './write.js';

const MOST_GAMES = 200_000;
/** No game under the seventy-five-move rule is longer. */
const MOST_MOVES = 20_000;
/** Two values of one of these leave a game in doubt. */
const DECIDING_TAGS = ['Result', 'Variant', 'FEN'];
/** These are found in any letter case. */
const KNOWN_TAGS = [...DECIDING_TAGS, 'White', 'Black', 'SetUp'];
const UNKNOWN_VALUES = ['', '?', '*'];
const LOOKS_LIKE_MOVE = /^[^\d]{0,5}\d|^[O0]-[O0]/;

const plainDashes = (text: string): string => text.replace(/[‐‑–—]/g, '-');

class Reader {
  readonly games: PgnGame[] = [];
  private game?: PgnGame;
  private line = 1;
  private depth = 0;
  private variation: string[] = [];
  /** The highest move number of the game's main line, and its latest tag. */
  private number = 0;
  private tags = { first: '', count: 0, line: 0 };
  /** The words since the latest tag, as long as they may be a title rather than moves. */
  private prose?: string[] = [];

  take(token: Token): void {
    const { kind, text } = token;
    this.line = token.line;
    if (kind === 'tag') return this.tag(token.name!, text);
    if (kind === 'fault') return this.fault(text);
    if (kind === 'comment' && this.depth === 0) return this.comment(text);
    this.noteProse(token);
    if (kind === 'stray') this.fault(`This ${quoted(text)} is not part of a whole comment or tag.`);
    else if (kind === 'open' || this.depth > 0) this.aside(token);
    else if (kind === 'close') this.fault('This ")" closes no variation.');
    else if (kind === 'number') this.moveNumber(parseInt(text));
    else if (kind === 'result') this.result(resultIn(text)!);
    else if (kind === 'move') this.move(plainDashes(text).replace(/,$/, ''));
    else if (kind === 'null') this.move(NULL_MOVE);
    else this.glyph(text);
  }

  finish(): void {
    if (this.depth > 0) this.fault('A variation is still open. Close it with ")".');
    [this.game, this.depth, this.number, this.prose, this.variation] = [undefined, 0, 0, [], []];
    this.tags = { first: '', count: 0, line: 0 };
  }

  private current(): PgnGame {
    if (this.game) return this.game;
    if (this.games.length === MOST_GAMES)
      throw new InputError(`A PGN has at most ${MOST_GAMES.toLocaleString('en')} games.`);
    this.games.push((this.game = { tags: {}, comments: [], moves: [], line: this.line }));
    return this.game;
  }

  private fault(problem: string, game = this.current()): void {
    game.fault ??= `Line ${this.line}: ${problem}`;
  }

  private noteProse({ kind, text }: Token): void {
    const startsMoves =
      kind === 'number' ? /^1\D/.test(text) : this.prose?.length === 0 && LOOKS_LIKE_MOVE.test(text);
    if (startsMoves) this.prose = undefined;
    this.prose?.push(text);
  }

  private tag(given: string, value: string): void {
    const name = KNOWN_TAGS.find((known) => known.toLowerCase() === given.toLowerCase()) ?? given;
    // A game may consist of tags alone. A blank line and its first tag then start the next.
    const { first, count, line } = this.tags;
    if (!this.prose || (name === first && count > 1 && this.line > line + 1)) this.finish();
    const game = this.current();
    if (this.prose!.length > 0) {
      const comments = game.moves.splice(0).flatMap((move) => move.comments);
      game.comments.push([...this.prose!, ...comments].join(' '));
      [this.prose, this.depth, this.number, this.variation] = [[], 0, 0, []];
    }
    this.tags = { first: this.tags.first || name, count: this.tags.count + 1, line: this.line };
    this.setTag(game, name, name === 'Result' ? (resultIn(value.trim()) ?? value) : value);
  }

  private setTag(game: PgnGame, name: string, value: string): void {
    const earlier = Object.hasOwn(game.tags, name) ? game.tags[name] : '';
    if (UNKNOWN_VALUES.includes(earlier)) game.tags[name] = value;
    else if (earlier === value || UNKNOWN_VALUES.includes(value)) return;
    else if (!DECIDING_TAGS.includes(name)) game.tags[name] = `${earlier}; ${value}`;
    else {
      const both = `${quoted(earlier)} and ${quoted(value)}`;
      this.fault(`The game has two values for ${name}, ${both}. Keep the one that is right.`, game);
    }
  }

  /** What follows a result belongs to the game that it ended. */
  private latest(): PgnGame {
    return this.game ?? this.games.at(-1) ?? this.current();
  }

  private comment(text: string): void {
    const game = this.latest();
    (game.moves.at(-1) ?? game).comments.push(text);
  }

  private glyph(text: string): void {
    const [nag, move] = [nagOf(text), this.latest().moves.at(-1)];
    if (nag !== undefined && move) move.nags.push(nag);
    else if (nag !== undefined) this.comment(text);
  }

  /** A second move 1 starts a game, though the one before it gave no result. */
  private moveNumber(number: number): void {
    if (number === 1 && this.number > 0 && this.game && this.game.moves.length > 1) {
      this.finish();
      this.prose = undefined;
    }
    if (number > this.number) this.number = number;
  }

  private move(text: string): void {
    const { moves } = this.current();
    if (moves.length < MOST_MOVES) moves.push({ text, comments: [], nags: [], line: this.line });
    else this.fault(`A game has at most ${MOST_MOVES.toLocaleString('en')} half-moves.`);
  }

  private result(result: string): void {
    const game = this.latest();
    // A Result tag may tell of a forfeit, as in `+/-`, which the moves have no word for.
    if (!game.tags.Result || resultIn(game.tags.Result) || game.tags.Result === '?')
      this.setTag(game, 'Result', result);
    this.finish();
  }

  /** Variations are kept as text, so their depth costs nothing. */
  private aside({ kind, text }: Token): void {
    const nag = kind === 'remark' ? nagOf(text) : undefined;
    if (kind === 'open') this.depth++;
    if (kind === 'close') this.depth--;
    const gap = kind === 'close' || this.variation.length === 0 || this.variation.at(-1) === '(' ? '' : ' ';
    if (kind === 'comment' || kind === 'result') this.variation.push(gap, commentText(text));
    else if (kind === 'null') this.variation.push(gap, NULL_MOVE);
    else if (kind !== 'remark') this.variation.push(gap, plainDashes(text).replace('…', '...'));
    else if (nag !== undefined) this.variation.push(gap, `$${nag}`);
    if (this.depth > 0) return;
    const [whole, move] = [this.variation.splice(0).join(''), this.latest().moves.at(-1)];
    if (move) (move.variations ??= []).push(whole.slice(1, -1));
    else this.comment(whole);
  }
}

/** Reads every game of a file. Throws an `InputError` if there is no game at all, or there are too many. */
export function parsePgn(text: string): PgnGame[] {
  const reader = new Reader();
  for (const token of tokensOf(text)) reader.take(token);
  reader.finish();
  if (reader.games.length === 0) throw new InputError('There is no game in this PGN.');
  return reader.games;
}
