import type { Blame } from '../../playground/index.js';
import { blameOfDivergence, type SoundAnalysis } from '../../playground/server/index.js';
import { narrate } from '../../ui/index.js';
import { SPECTATOR, type Facts, type State, type Viewer } from '../../runtime/index.js';
import {
  LedgerError,
  movesText,
  resultText,
  review,
  startOf,
  type Line,
  type Review,
  type TornLine,
} from '../../match/index.js';
import { problemOf } from '../failure.js';
import { readLedgerFile } from './files.js';
import type { Rulebook, Rulebooks } from './rulebooks.js';

export interface Verified {
  readonly path: string;
  readonly verdict: 'SAME' | 'DIFFERS' | 'REFUSED';
  readonly game?: string;
  /** Where it stopped, or how far it got. */
  readonly round?: number;
  readonly line?: number;
  readonly cause?: string;
  readonly rule?: Blame;
  readonly mend?: string;
  /** What a ledger that does not replay holds all the same. */
  readonly recorded?: { readonly moves: readonly string[]; readonly result: string };
  readonly notes: readonly string[];
  readonly fingerprint?: string;
  readonly facts?: Facts;
  /** The spec's names for the seats in play. */
  readonly seats?: readonly string[];
  readonly chronicle?: readonly string[];
}

export function tornNote({ line, text }: TornLine): string {
  return `Line ${line} is torn after ${text.length} characters, and the game resumes before it.`;
}

/** What a viewer reads for one line of a ledger. */
export function told({ game, voice }: Rulebook, line: Line, state: State, viewer: Viewer): string[] {
  if (line.kind === 'talk') {
    return [line.seat === null ? line.text : `${state.names[line.seat]} says "${line.text}"`];
  }
  return line.kind === 'start' || line.kind === 'turn' ? narrate(game, state, viewer, voice) : [];
}

/** The verdict on a ledger that the rules part from, or undefined if they do not. */
export function diverged(
  path: string,
  { game, analysis }: Rulebook,
  found: Review,
  viewer: Viewer,
): Verified | undefined {
  if (!found.divergence) return undefined;
  const { fault, round, line, reason, mend } = found.divergence;
  return {
    path,
    game: found.start.game,
    verdict: fault === 'differs' ? 'DIFFERS' : 'REFUSED',
    round,
    line,
    cause: reason,
    rule: blameOfDivergence(analysis as SoundAnalysis, found.divergence),
    mend,
    recorded: { moves: movesText(game.meta, found, viewer), result: resultText(found) },
    notes: [],
  };
}

/** `viewerOf` asks for a chronicle. Whatever is wrong with one ledger is its verdict, and stops no other. */
export async function verify(
  path: string,
  rulebooks: Rulebooks,
  viewerOf?: (names: readonly string[]) => Viewer,
): Promise<Verified> {
  const chronicle: string[] = [];
  const known = { path, game: undefined as string | undefined, ...(viewerOf && { chronicle }) };
  try {
    const ledger = readLedgerFile(path);
    const start = startOf(ledger);
    known.game = start.game;
    const rulebook = await rulebooks.of(start, path);
    const { game } = rulebook;
    const viewer = viewerOf?.(start.seats.map(({ name }) => name)) ?? SPECTATOR;
    const listen = (line: Line, state: State): number =>
      chronicle.push(...told(rulebook, line, state, viewer));
    const found = review(game, ledger, viewerOf && listen);
    if (!found.replayed)
      return {
        ...known,
        ...diverged(path, rulebook, found, viewer)!,
        notes: ledger.torn ? [tornNote(ledger.torn)] : [],
      };
    const { state, fingerprint, torn, unchecked } = found.replayed;
    const notes = [
      ...(torn ? [tornNote(torn)] : []),
      ...(unchecked.length > 0
        ? [`These rules lack ${unchecked.join(', ')}, so that was not compared.`]
        : []),
    ];
    const seats = game.meta.seats.names.slice(0, state.names.length);
    return {
      ...known,
      verdict: 'SAME',
      round: state.round,
      notes,
      fingerprint,
      facts: game.facts(state),
      seats,
    };
  } catch (error) {
    if (!(error instanceof LedgerError))
      return { ...known, verdict: 'REFUSED', cause: problemOf(error).message, notes: [] };
    return { ...known, verdict: 'REFUSED', ...error.place, cause: error.reason, notes: [] };
  }
}

export function verdictText({
  verdict,
  path,
  round,
  line,
  cause,
  rule,
  recorded,
  mend,
  notes,
}: Verified): string {
  const place = [
    ...(round === undefined ? [] : [`round ${round}`]),
    ...(line === undefined ? [] : [`line ${line}`]),
  ];
  const detail = cause === undefined ? `${round} round${round === 1 ? '' : 's'}` : place.join(', ');
  const head = `${verdict.padEnd(7)} ${path}${detail && ` (${detail})`}`;
  const details = [
    cause,
    rule && `rule: ${rule.rule} (${rule.file}:${rule.line})`,
    recorded && `recorded moves: ${recorded.moves.join('; ') || 'none'}`,
    recorded && `recorded result: ${recorded.result}`,
    mend && `mend: ${mend}`,
  ];
  return [head, ...details.filter((text) => text !== undefined), ...notes].join('\n        ');
}
