import { narrate } from '../../runtime/chronicle/index.js';
import { SPECTATOR, type Facts, type State, type Viewer } from '../../runtime/contract.js';
import { LedgerError, replay, type Line, type TornLine } from '../../runtime/ledger/index.js';
import { startOf } from '../../runtime/ledger/replay.js';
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
    const { state, fingerprint, torn, unchecked } = replay(game, ledger, viewerOf && listen);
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
    const verdict = error.fault === 'differs' ? 'DIFFERS' : 'REFUSED';
    return { ...known, verdict, ...error.place, cause: error.reason, notes: [] };
  }
}

export function verdictText({ verdict, path, round, line, cause, notes }: Verified): string {
  const place = [
    ...(round === undefined ? [] : [`round ${round}`]),
    ...(line === undefined ? [] : [`line ${line}`]),
  ];
  const detail = cause === undefined ? `${round} round${round === 1 ? '' : 's'}` : place.join(', ');
  const head = `${verdict.padEnd(7)} ${path}${detail && ` (${detail})`}`;
  return [head, ...(cause === undefined ? [] : [cause]), ...notes].join('\n        ');
}
