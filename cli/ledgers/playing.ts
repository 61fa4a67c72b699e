/** The work of the `play` command. */
import { existsSync } from 'node:fs';
import { FileStore } from '../../match/file-store/index.js';
import { RuleError, SPECTATOR, type State, type Viewer } from '../../runtime/index.js';
import { LedgerError, MemoryStore, review, Table, type Ledger, type Line } from '../../match/index.js';
import { counted, pictureOf } from '../../ui/index.js';
import { analyseFile, findOneSpec, runnable } from '../analysis.js';
import { EXIT, Failure } from '../failure.js';
import { refuse } from '../report.js';
import { printJson, printProgress, printResult } from '../terminal.js';
import { readLedgerFile } from './files.js';
import { withLevelPicked } from './levels.js';
import { Keyboard, Leaving } from './keyboard.js';
import type { Rulebook } from './rulebooks.js';
import { botNamed, bySeat, checkResumable, HUMAN, setupFor, type PlayOptions } from './seating.js';
import { diverged, told, tornNote, verdictText } from './verify.js';

const GUARD = 'Use the spec that it was played with, or keep the old rule under a revision.';
const MENDS = {
  damaged: 'Mend that line, or give --ledger another file. The file is as it was.',
  refused: GUARD,
  differs: GUARD,
  busy: 'Let one writer have the file at a time.',
};

function show(text: string, { json }: PlayOptions): void {
  if (json) text.split('\n').forEach(printProgress);
  else printResult(text);
}

function report(table: Table, chronicle: readonly string[], picture: string, options: PlayOptions): void {
  const { game, state, fingerprint, start, waiting } = table;
  const isOver = game.outcome(state) !== null;
  // The seed gives away every secret and every later draw.
  const seed = isOver ? start.seed : undefined;
  if (options.json)
    printJson({ ok: true, over: isOver, seed, fingerprint, facts: game.facts(state), chronicle });
  else printResult(`\n${picture}`);
  if (!isOver && waiting.length === 0)
    throw new RuleError('Nobody can act, and no ending applies.', 'end', 'stuck');
  if (!isOver && options.ledger !== undefined) {
    printProgress(`${options.ledger} holds ${counted(state.round, 'round')}. Run the same command to go on.`);
  }
}

/** Shows a stored game that these rules cannot resume, and gives whether it is one. The file is left alone. */
function showIfDiverged(
  rulebook: Rulebook,
  stored: Ledger,
  viewer: Viewer,
  { ledger = '', json }: PlayOptions,
): boolean {
  const { game } = rulebook;
  if (stored.start?.game !== game.meta.id) return false;
  const chronicle: string[] = [];
  const found = review(game, stored, (line, state) => chronicle.push(...told(rulebook, line, state, viewer)));
  const verified = diverged(ledger, rulebook, found, viewer);
  if (!verified) return false;
  const state = found.divergence?.state;
  const picture = state ? ['', pictureOf(game, game.view(state, viewer)), ''] : [];
  if (json) printJson({ ok: false, ...verified, chronicle });
  else printResult([...chronicle, ...picture, verdictText(verified)].join('\n'));
  process.exitCode = EXIT.problems;
  return true;
}

async function sit(rulebook: Rulebook, stored: Ledger | undefined, options: PlayOptions): Promise<void> {
  const { game } = rulebook;
  const setup = stored?.start ?? setupFor(game, options);
  const recorded = setup.seats.map((seat) => (typeof seat === 'string' ? HUMAN : (seat.controller ?? HUMAN)));
  const players = bySeat(options.bots ?? recorded, recorded.length);
  const bots = players.map((name) => (name === HUMAN ? undefined : botNamed(game, name)));
  // Several people at one terminal read only what all of them may know.
  const viewer = players.filter((name) => name === HUMAN).length === 1 ? players.indexOf(HUMAN) : SPECTATOR;
  if (stored && showIfDiverged(rulebook, stored, viewer, options)) return;
  const chronicle: string[] = [];
  const listener = (line: Line, state: State): void => {
    const lines = told(rulebook, line, state, viewer);
    if (options.json) chronicle.push(...lines);
    else lines.forEach(printResult);
  };

  const file = options.ledger === undefined ? undefined : await FileStore.open(options.ledger);
  let keyboard: Keyboard | undefined;
  try {
    const table = await Table.open(game, file ?? new MemoryStore(), { setup, listener });
    if (table.torn) printProgress(`${options.ledger}: ${tornNote(table.torn)}`);
    const typed = (keyboard = new Keyboard(table, (text) => show(text, options)));
    const controllers = bots.map((bot) => bot ?? typed.ask.bind(typed));
    await table.run(controllers, options.maxMoves).catch((error: unknown) => {
      if (!(error instanceof Leaving)) throw error;
    });
    report(table, chronicle, pictureOf(game, game.view(table.state, viewer)), options);
  } finally {
    keyboard?.close();
    await file?.close();
  }
}

export async function play(argument: string, options: PlayOptions): Promise<void> {
  const { ledger } = options;
  try {
    const stored = ledger !== undefined && existsSync(ledger) ? readLedgerFile(ledger) : undefined;
    const resumed = stored?.start;
    if (resumed) checkResumable(resumed, options);
    const set = { ...resumed?.params, ...options.set };
    const analysis = await analyseFile(findOneSpec(argument), { ...options, set });
    const { program, voice, reporter } = analysis;
    if (!program) return refuse(reporter.diagnostics, options.json);
    const game = await runnable(program);
    await sit({ game, voice, analysis }, stored, resumed ? options : await withLevelPicked(game, options));
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    const message = `${ledger ?? 'The game'}: ${error.message}`;
    throw new Failure({ code: `ledger-${error.fault}`, message, mend: MENDS[error.fault] });
  }
}
