/** Writes up a fault. */
import { stringify } from 'yaml';
import { SPECTATOR, type Game, type State } from '../../runtime/index.js';
import { pictureOf } from '../../ui/index.js';
import { jsonOf } from '../checks/difference.js';
import { faultIn } from '../checks/fault.js';
import { guarded, plainText, type Engine } from '../play/engine.js';
import type { Match, Round } from '../play/match.js';
import type { Trail } from '../play/play-game.js';
import { DEFAULTS, type Settings } from '../play/settings.js';
import type { Subject } from '../subject.js';
import { blameOf, placeOfAction } from './blame.js';
import type { Problem } from './report.js';

const LONGEST_JSON_PICTURE = 600;

/** The whole position, secrets included. The state may be too faulty to draw, so there are plainer ways to fall back on. */
function pictureOfState({ module, game }: Engine, state: State | undefined): string {
  if (state === undefined) return '';
  const drawn = (): string => {
    const { board, variables, zones } = state;
    return pictureOf(module as Game, { ...game.view(state, SPECTATOR), board, variables, zones });
  };
  for (const write of [drawn, (): string | undefined => game.formatPosition?.(state)]) {
    let picture: string | undefined;
    faultIn(guarded('view', () => (picture = write())));
    if (picture) return picture;
  }
  return jsonOf(state)?.slice(0, LONGEST_JSON_PICTURE) ?? '';
}

function shellWord(word: string): string {
  return /^[\w./:,=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function commandFor({ engine, source }: Subject, settings: Settings, game: number): string {
  const { seed, players, options = {}, botMode, maxMoves, deep } = settings;
  if (!engine.isCompiled) return `simulate(game, ${JSON.stringify({ ...settings, games: undefined, game })})`;
  const pairs = (flag: string, values: object): string[] =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const words = [
    ...[
      'rulewright',
      'referee',
      source.path ?? `${engine.meta.id}.yaml`,
      '--seed',
      `${seed}`,
      '--game',
      `${game}`,
    ],
    ...(players === undefined ? [] : ['--seats', String(players)]),
    ...pairs('--option', options),
    ...(botMode === DEFAULTS.botMode ? [] : ['--bot-mode', botMode]),
    ...(maxMoves === DEFAULTS.maxMoves ? [] : ['--max-moves', `${maxMoves}`]),
    ...(deep ? ['--deep'] : []),
    ...pairs('--set', source.set ?? {}),
    ...(source.plugins ?? []).flatMap((plugin) => ['--plugin', plugin]),
  ];
  return words.map(shellWord).join(' ');
}

/** As `examples` has them: a move names its seat where another seat could have been meant. */
export function moveTexts({ engine, setup }: Match, round: Round): string[] {
  const anyMayAct = engine.internals?.descriptor.turns.includes('any');
  return round
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, action }) => {
      let text = plainText(action);
      faultIn(() => (text = engine.textOf(action)));
      return action.free || anyMayAct ? `${setup.names[seat]}: ${text}` : text;
    });
}

/** An example that fails until the fault is mended, wherever an example can show it. */
function exampleOf({ engine, setup }: Match, { fault, state }: Trail, moves: readonly string[]): string {
  const { seats, options: declared = {}, hasChance } = engine.meta;
  const options = Object.entries(setup.options).filter(([name, value]) => value !== declared[name]?.default);
  const isOver = fault.kind === 'stuck' || Boolean(state?.ending);
  const example = {
    ...(setup.names.length !== seats?.min && { seats: setup.names.length }),
    ...(options.length > 0 && { options: Object.fromEntries(options) }),
    ...(hasChance !== false && { seed: setup.seed, generator: 'chacha20' }),
    ...(moves.length > 0 && { moves: moves.join('; ') }),
    expect: { over: isOver },
  };
  return stringify({ [`${fault.kind.replaceAll('-', '_')}_in_game_${setup.number}`]: example }).trimEnd();
}

export function problemOf(
  subject: Subject,
  settings: Settings,
  match: Match,
  found: Trail,
  shrunk: Trail,
): Problem {
  const { fault, rounds, state } = shrunk;
  const { number, seed, names, options } = match.setup;
  const last = rounds.at(-1)?.[0];
  const { action = last?.action, seat = last?.seat ?? null } = fault.culprit;
  const phase = typeof state?.phase === 'string' ? state.phase : null;
  const blame = blameOf(subject, fault.culprit, phase);
  const cause = fault.kind === 'too-long' ? undefined : placeOfAction(subject, action, phase);
  const moves = fault.kind === 'too-long' ? [] : rounds.flatMap((round) => moveTexts(match, round));
  return {
    kind: fault.kind,
    message: fault.message,
    group: fault.key,
    count: 1,
    game: number,
    foundOnMove: found.rounds.length,
    move: rounds.length,
    seat,
    phase,
    action: action?.name ?? null,
    args: action?.args ?? null,
    seed,
    players: names.length,
    options,
    blame,
    ...(cause && cause.rule !== blame.rule && { cause }),
    picture: pictureOfState(subject.engine, state),
    command: commandFor(subject, settings, number),
    moves,
    example: fault.kind === 'too-long' ? null : exampleOf(match, shrunk, moves),
  };
}
