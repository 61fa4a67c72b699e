/** Exact values and best lines of small games with nothing hidden. */
import {
  InputError,
  internalsOf,
  isWhole,
  quoted,
  type Game,
  type GameTypes,
  type State,
} from '../../runtime/index.js';
import {
  LimitMet,
  SOLVER_LIMITS,
  type Ply,
  type Solution,
  type Solved,
  type SolveSettings,
} from './contract.js';
import { Duel } from './duel.js';
import { findEnding } from './endings.js';
import { Proofs } from './proofs.js';
import { Prover } from './prover.js';
import { solvePuzzle } from './puzzle.js';
import { Walker } from './walker.js';

export type { Solution, Solved, SolveSettings, Unsolved } from './contract.js';

type Found = Omit<Solved, 'solved' | 'line' | 'nodes'> & { readonly line: readonly Ply[] };

function checkSolvable(game: Game, state: State, settings: SolveSettings): void {
  const { meta, drawsInPlay, hasScore, turns } = internalsOf(game).descriptor;
  const faults = [
    meta.hasSecrets && 'has secrets',
    drawsInPlay && 'has chance',
    turns.some((turn) => turn !== 'one') && 'has simultaneous play',
    state.names.length > 2 && `has ${state.names.length} seats`,
  ].filter((fault) => fault !== false);
  if (faults.length > 0) {
    throw new InputError(
      `The solver needs one or two seats that take turns with no chance or secrets, and ${meta.name} ${faults.join(' and ')}. Use balance to study it.`,
    );
  }
  if (settings.margin && !hasScore)
    throw new InputError(`${meta.name} has no score, so it has no margin. Add \`score\` to the spec.`);
  for (const name of ['nodes', 'megabytes'] as const) {
    const { most } = SOLVER_LIMITS[name];
    if (settings[name] === undefined || isWhole(settings[name], 1, most)) continue;
    throw new InputError(`The limit on ${name} is from 1 to ${most}, and ${quoted(settings[name])} is not.`);
  }
}

/** Runs work that only adds to an answer, and says whether it finished. */
function finishes(walker: Walker, work: () => void): boolean {
  try {
    walker.search.p.undoing(work);
    return true;
  } catch (error) {
    if (error instanceof LimitMet) return false;
    throw error;
  }
}

function turnsOf(seat: number, line: readonly Ply[]): number {
  return line.filter(([mover], i) => mover === seat && line[i - 1]?.[0] !== seat).length;
}

/** The first seat's result under best play. */
function resultOf(walker: Walker, bytes: number): [Duel, number] {
  const duel = new Duel(new Prover(walker, new Proofs(bytes), () => walker.result()));
  const result = duel.value(-1, 1);
  // The proof of a draw skips moves that the rival would refuse, but nobody refuses a shared win.
  const bothWin = (): boolean => walker.evaluator.result(1) > 0 && walker.evaluator.result(2) > 0;
  if (result === 0 && walker.search.descriptor.mayShareWins && findEnding(walker, bytes, bothWin))
    throw new LimitMet('shared');
  return [duel, result];
}

/** By how much the first seat's score is the better when both play for that. */
function leadOf(walker: Walker, bytes: number): [Duel, number] {
  // Where the lowest score wins, the first seat wants the margin low.
  const sign = walker.evaluator.scoreSign;
  const duel = new Duel(new Prover(walker, new Proofs(bytes), () => sign * walker.margin()));
  return [duel, duel.value(-Infinity, Infinity)];
}

/** The first of two rivals' result, or with `margin` its lead, without the cost of a line. Nothing if a limit comes first. */
export function duelValue(
  game: Game,
  state: State,
  { margin, nodes, megabytes }: Required<SolveSettings>,
  checkStop: () => void,
): number | undefined {
  return internalsOf(game).withSearch(state, (search) => {
    try {
      return (margin ? leadOf : resultOf)(new Walker(search, nodes, checkStop), megabytes * 2 ** 20)[1];
    } catch (error) {
      if (error instanceof LimitMet) return undefined;
      throw error;
    }
  });
}

function solveDuel(walker: Walker, bytes: number, wantsMargin: boolean): Found {
  const { mayShareWins = false } = walker.search.descriptor;
  const share = bytes / (1 + Number(wantsMargin) + Number(mayShareWins));
  const [duel, result] = resultOf(walker, share);
  const value = [result, 0 - result];
  if (wantsMargin) {
    const [scored, best] = leadOf(walker, share);
    finishes(walker, () => scored.keepValue(best));
    return { value, margin: walker.evaluator.scoreSign * best + 0, line: scored.line };
  }
  const winner = result > 0 ? 1 : 2;
  const isComplete = finishes(walker, () => (result === 0 ? duel.keepValue(0) : duel.winQuickly(winner)));
  return { value, line: duel.line, ...(result !== 0 && isComplete && { winIn: turnsOf(winner, duel.line) }) };
}

function solveOneSide(walker: Walker, bytes: number, wantsMargin: boolean): Found {
  const best = solvePuzzle(walker, bytes, wantsMargin);
  const value = new Array<number>(walker.search.seatCount()).fill(best?.result ?? 0);
  if (!best) return { value, line: [] };
  const { result, score, line } = best;
  if (wantsMargin) return { value, margin: score + 0, line };
  return { value, line, ...(result > 0 && { winIn: line.length }) };
}

/** A finished game needs no search, so its result may be shared. */
function readResult(walker: Walker, wantsMargin: boolean): Found {
  const value = Array.from({ length: walker.search.seatCount() }, (_, i) => walker.evaluator.result(i + 1));
  if (wantsMargin) return { value, margin: walker.margin() + 0, line: [] };
  return { value, line: [], ...(value.includes(1) && { winIn: 0 }) };
}

/** Solves a state exactly, or says which limit stopped it. A game that it does not fit throws an `InputError`. */
export function solve<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  settings: SolveSettings = {},
): Solution {
  checkSolvable(game as unknown as Game, state, settings);
  const {
    margin = false,
    nodes = SOLVER_LIMITS.nodes.usual,
    megabytes = SOLVER_LIMITS.megabytes.usual,
  } = settings;
  const { withSearch, actionOf } = internalsOf(game);
  return withSearch(state, (search) => {
    const walker = new Walker(search, nodes);
    try {
      const { line, ...found } = search.isOver()
        ? readResult(walker, margin)
        : (walker.isOneSide ? solveOneSide : solveDuel)(walker, megabytes * 2 ** 20, margin);
      let reached = state;
      const steps = line.map(([seat, move]) => {
        const action = actionOf(reached, seat - 1, move);
        reached = game.resolve(reached, { [seat - 1]: action });
        return { seat: seat - 1, action: game.formatAction(action) };
      });
      return { solved: true, ...found, line: steps, nodes: walker.nodes };
    } catch (error) {
      if (!(error instanceof LimitMet)) throw error;
      return { solved: false, value: null, limit: error.limit, nodes: walker.nodes };
    }
  });
}
