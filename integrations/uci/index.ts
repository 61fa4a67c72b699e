/** The engine's side of the Universal Chess Interface. */
import { createBot, LEVELS, type BotSettings, type Level } from '../../bots/index.js';
import { actionOfUci, checkSpeaksUci, fenOf, movesIn, uciOf } from '../../match/index.js';
import { GameError, InputError, quoted, type Game, type State } from '../../runtime/index.js';

const NAMES = ['first', 'second'];
/** Without `movestogo`, the time left is shared among this many moves. */
const MOVES_LEFT = 30;
/** For the time that a move takes to reach the clock. */
const MARGIN_MS = 30;

export class UciEngine {
  private state: State | undefined;
  private level: Level = LEVELS[LEVELS.length - 1];
  private isChess960 = false;
  /** The answer to a search that must wait for `stop`. */
  private held: string | undefined;
  private searches = 0;

  constructor(
    private readonly game: Game,
    private readonly model: BotSettings['model'],
    private readonly clock: () => number,
  ) {
    checkSpeaksUci(game);
    this.state = game.create(NAMES, 0);
  }

  /** The lines that answer one command. The protocol has an engine pass over what it does not know. */
  answer(line: string): string[] {
    const [command, ...words] = line.trim().split(/\s+/);
    try {
      return this.obey(command, words);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return [
        `info string ${error.message.replace(/\s+/g, ' ')}`,
        ...(command === 'go' ? ['bestmove 0000'] : []),
      ];
    }
  }

  private obey(command: string, words: readonly string[]): string[] {
    const { id, name } = this.game.meta;
    switch (command) {
      case 'uci':
        return [
          `id name Rulewright ${name.replace(/\s+/g, ' ')}`,
          'id author Rulewright',
          `option name Level type spin default ${this.level} min ${LEVELS[0]} max ${LEVELS[LEVELS.length - 1]}`,
          'option name UCI_Chess960 type check default false',
          `option name UCI_Variant type combo default ${id} var ${id}`,
          'uciok',
        ];
      case 'isready':
        return ['readyok'];
      case 'setoption':
        this.setOption(words.join(' ').toLowerCase());
        return [];
      case 'position':
        this.setPosition(words);
        return [];
      case 'go':
        return this.go(words);
      case 'stop':
      case 'ponderhit': {
        const { held } = this;
        this.held = undefined;
        return held === undefined ? [] : [held];
      }
      default:
        return [];
    }
  }

  private setOption(text: string): void {
    const [, name, value] = /^name (.+) value (.+)$/.exec(text) ?? [];
    if (name === 'uci_chess960') this.isChess960 = value === 'true';
    if (name === 'level') this.level = LEVELS.find((level) => String(level) === value) ?? this.level;
  }

  private setPosition(words: readonly string[]): void {
    const { game } = this;
    const end = words.includes('moves') ? words.indexOf('moves') : words.length;
    const read = (fen: string): State => game.parsePosition(fen, { names: NAMES });
    // A search of the position before would give a move that looks sound.
    this.state = undefined;
    this.state = words.slice(end + 1).reduce(
      (before, text) => {
        // A draw that the rules give at once may be one that a player has to claim, and has not.
        const state = before.ending ? read(fenOf(game, before)) : before;
        const action = actionOfUci(game, state, text);
        if (!action)
          throw new InputError(`The move ${quoted(text)} is not legal in ${quoted(fenOf(game, state))}.`);
        return game.resolve(state, { [state.turn]: action });
      },
      words[0] === 'fen' ? read(words.slice(1, end).join(' ')) : game.create(NAMES, 0),
    );
    if (this.state.ending) this.state = read(fenOf(game, this.state));
  }

  private go(words: readonly string[]): string[] {
    const { game, state, level, model, clock } = this;
    if (!state) throw new InputError('The last position could not be set up.');
    const number = (key: string): number | undefined => {
      const value = words.includes(key) ? Number(words[words.indexOf(key) + 1]) : NaN;
      return value >= 0 ? Math.floor(value) : undefined;
    };
    const depth = number('perft');
    if (depth !== undefined) return this.perft(state, Math.max(1, depth));
    const side = state.turn === 0 ? 'w' : 'b';
    const left = number(`${side}time`);
    const share =
      left === undefined
        ? undefined
        : left / (number('movestogo') || MOVES_LEFT) + (number(`${side}inc`) ?? 0);
    const time = number('movetime') ?? (share === undefined ? undefined : Math.min(share, left! / 2));
    const nodes = number('nodes');
    const budget = {
      ...(time !== undefined && { milliseconds: Math.max(1, time - MARGIN_MS), clock }),
      ...(nodes !== undefined && { iterations: Math.max(1, nodes) }),
    };
    const choose = (): string =>
      uciOf(
        game,
        state,
        createBot(game, { level, model, ...budget }).choose(state, state.turn, this.searches++),
        this.isChess960,
      );
    const best = `bestmove ${movesIn(game, state).length > 0 ? choose() : '0000'}`;
    if (!words.includes('infinite') && !words.includes('ponder')) return [best];
    this.held = best;
    return [];
  }

  private perft(state: State, depth: number): string[] {
    const { game } = this;
    const counts = movesIn(game, state).map((action) => ({
      move: uciOf(game, state, action, this.isChess960),
      count: game.positionOf(game.resolve(state, { [state.turn]: action })).perft(depth - 1),
    }));
    const total = counts.reduce((sum, { count }) => sum + count, 0);
    return [...counts.map(({ move, count }) => `${move}: ${count}`), '', `Nodes searched: ${total}`];
  }
}
