/** One check for each key of an example's `expect`. */
import { exampleProblems as problems } from '../../compiler/index.js';
import {
  IllegalActionError,
  internalsOf,
  isRecord,
  pointNamed,
  SPECTATOR,
  spelt,
  type Outcome,
  type PerftMode,
  type Piece,
} from '../../runtime/index.js';
import {
  didYouMean,
  entriesOf,
  quote,
  quoteAll,
  valueAt,
  type Node,
  type Problem,
  type Span,
} from '../../compiler/index.js';
import { itemsOf, movesOf, textOf, type WrittenMove } from './text.js';
import { countAt } from '../perft.js';
import type { Replay } from '../replay.js';
import { solve } from '../../bots/index.js';

const NONE = 'none';

export type Failure = readonly [Problem, Span];

function listed(items: readonly string[]): string {
  return items.length === 0 ? NONE : quoteAll(items, 'and');
}

/** Examples run on every `check`, so they get less than `solve` does. */
const EXAMPLE_LIMITS = { nodes: 2_000_000, megabytes: 16 };

/** Data as an example would write it. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  if (!isRecord(value)) return String(value ?? NONE);
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${shown(part)}`)
    .join(', ')} }`;
}

function withHiddenAsWord(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withHiddenAsWord);
  if (!isRecord(data)) return data;
  if (data.hidden === true) return 'hidden';
  return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, withHiddenAsWord(part)]));
}

/** A card's name fits any of its copies, which a state writes as `wolf#2`. */
const isNamed = (found: unknown, text: string): boolean =>
  text === shown(found) || text === shown(found).replace(/#\d+$/, '');

export class Expectations {
  readonly failures: Failure[] = [];

  private readonly checks = new Map<string, (node: Node) => void>([
    ['actions', (node) => this.actions(node)],
    ['legal', (node) => movesOf(node).forEach((move) => this.legal(move))],
    ['illegal', (node) => movesOf(node).forEach((move) => this.illegal(move))],
    ['warnings', (node) => this.warnings(node)],
    ['turn', (node) => this.turn(node)],
    ['phase', (node) => this.data('the phase', node, this.replay.state.phase)],
    ['position', (node) => this.position(node)],
    ['board', (node) => this.board(node)],
    ['variables', (node) => this.variables(node)],
    ['zones', (node) => this.data('zones', node, this.replay.state.zones)],
    ['views', (node) => this.views(node)],
    ['over', (node) => this.over(node)],
    ['ending', (node) => this.data('the ending', node, this.replay.state.ending?.name)],
    ['winners', (node) => this.winners(node)],
    ['scores', (node) => this.scores(node)],
    ['won', (node) => this.won(node)],
    ['perft', (node) => this.counts(node, 'actions')],
    ['perft_turns', (node) => this.counts(node, 'turns')],
  ]);

  constructor(
    private readonly example: string,
    private readonly replay: Replay,
  ) {}

  check(key: string, node: Node): void {
    const check = this.checks.get(key);
    if (check) check(node);
    else this.unknown('expectation', key, [...this.checks.keys()], node.span);
  }

  private fail(what: string, wanted: string, found: string, span: Span): void {
    this.failures.push([problems.unmetExpectation(this.example, what, wanted, found), span]);
  }

  private unknown(what: string, name: string, known: readonly string[], span: Span): void {
    this.failures.push([problems.unknownInExample(this.example, what, name, known), span]);
  }

  /** A map may give only some of its keys. A list gives every item, in order. */
  private data(what: string, node: Node, found: unknown, isSeat = false): void {
    if (node.kind === 'map' && isRecord(found)) {
      for (const { key, value } of entriesOf(node)) {
        if (Object.hasOwn(found, key.text)) this.data(`${what}.${key.text}`, value, found[key.text], isSeat);
        else this.unknown(`entry of ${what}`, key.text, Object.keys(found), key.span);
      }
    } else if (node.kind === 'list' && Array.isArray(found) && found.length === node.items.length) {
      node.items.forEach((item, index) => this.data(`${what}[${index}]`, item, found[index], isSeat));
    } else if (isSeat && typeof found === 'number' && node.kind === 'scalar') {
      const name = this.replay.state.names[found];
      if (this.nameOf(node) !== name) this.data(what, node, name);
    } else if (node.kind !== 'scalar' || (node.value !== found && !isNamed(found, node.text))) {
      const { file, start, end } = node.span;
      const wanted = node.kind === 'scalar' ? node.text : file.text.slice(start, end).trim();
      this.fail(what, quote(wanted), `it is \`${shown(found)}\``, node.span);
    }
  }

  private variables(node: Node): void {
    const { game, state } = this.replay;
    if (node.kind !== 'map') return this.data('variables', node, state.variables);
    for (const entry of entriesOf(node)) {
      const variable = internalsOf(game).descriptor.variables.find(({ name }) => name === entry.key.text);
      this.data(
        'variables',
        { ...node, entries: new Map([[entry.key.text, entry]]) },
        state.variables,
        variable?.type === 'seat',
      );
    }
  }

  /** The legal action that a text stands for, in its full form, or why there is none. */
  private read(move: string): string | IllegalActionError {
    const { game, state } = this.replay;
    const { seat, text } = this.replay.addressed(move);
    try {
      return game.formatAction(game.parseAction(state, seat, text));
    } catch (error) {
      if (error instanceof IllegalActionError) return error;
      throw error;
    }
  }

  private actions(node: Node): void {
    const { game, state, nextSeat } = this.replay;
    const offered = game
      .actions(state, { playerId: nextSeat })
      .filter(({ free }) => !free)
      .map(game.formatAction);
    if (node.kind !== 'list') return this.data('the number of actions', node, offered.length);
    const wanted = new Set(movesOf(node).map((move) => this.legal(move)));
    const others = offered.filter((action) => !wanted.has(action));
    if (others.length > 0)
      this.fail('this list', 'all the actions', `it leaves out ${listed(others)}`, node.span);
  }

  private legal({ move, span }: WrittenMove): string | undefined {
    const action = this.read(move);
    if (typeof action === 'string') return action;
    this.fail(quote(move), 'legal', `it is refused: ${action.reason.replace(/\.$/, '')}`, span);
    return undefined;
  }

  private illegal({ move, span }: WrittenMove): void {
    if (typeof this.read(move) === 'string') return this.fail(quote(move), 'illegal', 'it is legal', span);
    // A misspelt action is refused whatever the rules say, and so would test nothing.
    const names = internalsOf(this.replay.game).descriptor.actions.map(({ name }) => name);
    const [first] = this.replay.addressed(move).text.toLowerCase().split(/\s/);
    const isMisspelt =
      !names.some((name) => name.toLowerCase() === first) && didYouMean(first, names) !== undefined;
    if (isMisspelt) this.unknown('action', first, names, span);
  }

  private warnings(node: Node): void {
    const { game, state } = this.replay;
    for (const { key, value } of entriesOf(node)) {
      const action = this.legal({ move: key.text, span: key.span });
      if (action === undefined) continue;
      const { seat } = this.replay.addressed(key.text);
      const found = game.warning(state, seat, game.parseAction(state, seat, action)) ?? NONE;
      if (textOf(value).trim() !== found) this.data(`the warning against ${quote(key.text)}`, value, found);
    }
  }

  /** A seat may go by its number, as it does in a variable or an action. */
  private nameOf(seat: Node): string {
    const { names } = this.replay.state;
    const text = textOf(seat);
    return (!names.includes(text) && /^\d+$/.test(text) && names.at(Number(text))) || text;
  }

  private turn(node: Node): void {
    const { names, turn } = this.replay.state;
    if (this.nameOf(node) !== names[turn]) this.data('the turn', node, names[turn]);
  }

  private position(node: Node): void {
    const { game, state } = this.replay;
    const found = game.formatPosition(state);
    // A finished game's result may be left to `ending` and `winners`.
    if (![found, game.formatPosition({ ...state, ending: null })].includes(textOf(node).trim()))
      this.fail('the position', 'as written here', `it is \`${found}\``, node.span);
  }

  /** The ways to write a piece, with the usual one first. */
  private spellings(piece: Piece | null): string[] {
    if (piece === null) return [NONE];
    const { names, notation } = internalsOf(this.replay.game).descriptor;
    const symbol = notation.symbols[names.kind.indexOf(piece.kind)][(piece.owner ?? -1) + 1];
    const long = piece.owner === null ? `(${piece.kind})` : `(${piece.kind}:${names.seat[piece.owner]})`;
    return symbol ? [symbol, long] : [long];
  }

  private board(node: Node): void {
    const { board } = this.replay.state;
    for (const { key, value } of entriesOf(node)) {
      const cell = spelt(Object.keys(board), key.text);
      const grows = internalsOf(this.replay.game).descriptor.growth !== undefined;
      if (grows ? !pointNamed(cell) : !Object.hasOwn(board, cell))
        this.unknown('cell', key.text, Object.keys(board), key.span);
      else {
        const spellings = this.spellings(board[cell] ?? null);
        if (!spellings.includes(textOf(value))) this.data(`the piece on ${key.text}`, value, spellings[0]);
      }
    }
  }

  private views(node: Node): void {
    const { game, state } = this.replay;
    for (const { key, value } of entriesOf(node)) {
      const seat = state.names.indexOf(this.nameOf(key));
      if (seat < 0 && key.text !== SPECTATOR) {
        this.unknown('viewer', key.text, [...state.names, SPECTATOR], key.span);
        continue;
      }
      const view = game.view(state, seat < 0 ? SPECTATOR : seat);
      const board = Object.entries(view.board).map(([cell, piece]) => [
        cell,
        !piece || ('kind' in piece && typeof piece.kind === 'string')
          ? this.spellings((piece ?? null) as Piece | null)[0]
          : { hidden: true },
      ]);
      this.data(
        `views.${key.text}`,
        value,
        withHiddenAsWord({ ...view, board: Object.fromEntries(board) as unknown }),
      );
    }
  }

  private over(node: Node): void {
    const { ending } = this.replay.state;
    const wantsOver = textOf(node).toLowerCase() === 'true';
    if (wantsOver) this.outcome(node);
    else if (ending) this.fail('the game', 'going on', `it has ended by ${quote(ending.name)}`, node.span);
  }

  private outcome(node: Node): Outcome | null {
    const outcome = this.replay.game.outcome(this.replay.state);
    if (outcome === null) this.fail('the game', 'over', 'it goes on', node.span);
    return outcome;
  }

  private winners(node: Node): void {
    const found = this.outcome(node)?.winners.map((seat) => this.replay.state.names[seat]);
    const wanted = itemsOf(node).map((seat) => this.nameOf(seat));
    if (found && String([...found].sort()) !== String([...wanted].sort())) {
      this.fail(
        'the winners',
        listed(wanted),
        found.length === 0 ? 'nobody won' : `${listed(found)} won`,
        node.span,
      );
    }
  }

  private scores(node: Node): void {
    const outcome = this.outcome(node);
    if (outcome) this.data('scores', node, outcome.scores);
  }

  private won(node: Node): void {
    const { game, state } = this.replay;
    const by = valueAt(node, 'by') ?? node;
    const turns = valueAt(node, 'in');
    const seat = state.names.indexOf(this.nameOf(by));
    if (seat < 0) return this.unknown('seat', textOf(by), state.names, by.span);
    const solution = solve(game, state, EXAMPLE_LIMITS);
    const wanted = `won by ${textOf(by)}`;
    if (!solution.solved) {
      this.fail('the position', wanted, `${solution.nodes} positions did not solve it`, node.span);
    } else if (solution.value[seat] !== 1) {
      this.fail(
        'the position',
        wanted,
        `best play ${solution.value[seat] === 0 ? 'draws' : 'loses'}`,
        node.span,
      );
    } else if (turns) this.data('the turns that the win takes', turns, solution.winIn);
  }

  /** Stops at the first wrong count, since the deeper ones follow from it and cost more. */
  private counts(node: Node, mode: PerftMode): void {
    const before = this.failures.length;
    for (const [index, item] of itemsOf(node).entries()) {
      const count = countAt(this.replay.game, this.replay.state, index + 1, mode);
      this.data(`the count of ${mode} at depth ${index + 1}`, item, count);
      if (this.failures.length > before) return;
    }
  }
}
