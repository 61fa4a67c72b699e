/** From a ledger to a PGN game. */
import { InputError, internalsOf, type Game, type GameTypes, type State } from '../../runtime/index.js';
import type { StartLine } from '../ledger/lines.js';
import type { Ledger } from '../ledger/read.js';
import { replay } from '../ledger/replay.js';
import type { PgnGame, PgnMove } from './game.js';
import { formatSan } from './san.js';
import { fitForPgn, resultOf } from './rules.js';
import { remarkOf, type Remark } from './talk.js';

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The words of a game's name that spell its id. Other programs know variants by those, and import finds the spec. */
function variantTag({ meta: { name, id } }: Game): string {
  const words = name.split(' ');
  const openings = words.map((_, index) => words.slice(0, index + 1).join(' '));
  return openings.find((opening) => lettersOf(opening) === lettersOf(id)) ?? id;
}

function startTags(game: Game, { seats, position }: StartLine, state: State): Record<string, string> {
  // A reader cannot draw the same lot, so a start that chance or an option decides is given too.
  const isUsual =
    position === undefined && !game.meta.hasChance && Object.keys(game.meta.options).length === 0;
  const setUp = isUsual ? undefined : { SetUp: '1', FEN: game.formatPosition(state) };
  const [White, Black] = seats.map(({ name }, seat) => (name === game.meta.seats.names[seat] ? '?' : name));
  return { White, Black, Variant: variantTag(game), ...setUp };
}

/** Verifies a ledger and gives its game, for `formatPgn`. A free action, such as an offer, becomes a comment. */
export function ledgerToPgn<T extends GameTypes>(rules: Game<T>, ledger: string | Ledger): PgnGame {
  const game = fitForPgn(rules);
  if (internalsOf(game).descriptor.drawsInPlay)
    throw new InputError(`PGN cannot record the chance in ${game.meta.name}.`);
  const [tags, comments, moves]: [Record<string, string>, string[], PgnMove[]] = [{}, [], []];
  const comment = (text: string): void => void (moves.at(-1)?.comments ?? comments).push(text);
  const inputs = new Map<number, string>();
  let before: State;
  /** A result that was recorded after the last turn overrules that of the rules. */
  let recorded: string | undefined;
  const add = (remark: Remark): void => {
    const { text } = remark;
    const move = moves.at(-1);
    if (remark.kind === 'tag') {
      if (remark.name !== 'Variant' || text !== game.meta.name) tags[remark.name] = text;
      if (remark.name === 'Result') recorded = text;
    } else if (remark.kind === 'glyph') move?.nags.push(Number(text));
    else if (remark.kind === 'variation' && move) (move.variations ??= []).push(text);
    else comment(text);
  };
  const { state: last } = replay(game, ledger, (line, state) => {
    if (line.kind === 'start') Object.assign(tags, startTags(game, line, state));
    if (line.kind === 'input') inputs.set(line.seat, line.action);
    for (const seat of line.kind === 'turn' ? line.seats : []) {
      const action = game.parseAction(before, seat, inputs.get(seat)!);
      if (action.free) comment(`${state.names[seat]}: ${game.formatAction(action)}`);
      else moves.push({ text: formatSan(game, before, seat, action), comments: [], nags: [] });
      recorded = undefined;
    }
    if (line.kind === 'talk' && line.seat !== null) comment(`${state.names[line.seat]}: ${line.text}`);
    else if (line.kind === 'talk') add(remarkOf(line));
    before = state;
  });
  const Result = recorded ?? resultOf(game, last) ?? tags.Result ?? '*';
  return { tags: { ...tags, Result }, comments, moves };
}
