/** Declares what is settled before any rule: parameters, options, seats and the board. */
import {
  InputError,
  shapeFault,
  topologyTypes,
  type FrameKind,
  type Topology,
} from '../../../runtime/index.js';
import { thrownAt } from '../../host/plugins/trace.js';
import { badValue, missingKey, overLimit } from '../../diagnostics/catalogue/check.js';
import { pluginThrew, brokenTopology, unknownTopology } from '../../diagnostics/catalogue/validate.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import { LIMITS } from '../../limits.js';
import type { Entry, MapNode, Node } from '../../1-parse/read/tree.js';
import { validateConfig } from '../../1-parse/validate/config.js';
import { Board } from '../board.js';
import { Abandoned, type Context } from '../context.js';
import type { Option } from '../model.js';
import { LevelBoard } from '../levels/board.js';
import { fittedGrid } from '../levels/declare.js';
import { levelsOf, type Level } from '../levels/read.js';
import { cellNames } from './cell-names.js';
import { checkIdentifier } from './names.js';
import { entriesOf, get, isDamaged, scalarsOf, textOf, valueOf } from '../../1-parse/read/nodes.js';
import { declareSites } from '../sites/declare.js';
import { GrowingBoard } from '../growing-board.js';
import { checkGrowingKeys } from './growth.js';

export function declareParams(ctx: Context): void {
  for (const { key, value } of entriesOf(get(ctx.spec.root, 'params'))) {
    checkIdentifier(ctx, key);
    if (value.kind === 'scalar') ctx.params.set(key.text, valueOf(value));
  }
}

export function declareOptions(ctx: Context): void {
  for (const entry of entriesOf(get(ctx.spec.root, 'options'))) {
    checkIdentifier(ctx, entry.key);
    ctx.options.push(optionOf(ctx, entry));
  }
}

/** The ends of a range that is written with plain numbers. */
function endsOf(text: string): number[] | undefined {
  return /^\s*(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)\s*$/
    .exec(text.replace(/[−–]/g, '-').replace('…', '..'))
    ?.slice(1)
    .map(Number);
}

function optionOf(ctx: Context, { key, value: node }: Entry): Option {
  const about = textOf(get(node, 'about'));
  const base = { name: key.text, ...(about !== undefined && { about }) };
  const [given] = scalarsOf(get(node, 'default'));
  if (!given && !isDamaged(node))
    ctx.fail(missingKey(`The option "${key.text}"`, 'a default', 'default: 4'), key.span);
  if (!given) throw new Abandoned();
  const preset = valueOf(given);
  if (typeof preset === 'boolean')
    return { ...base, type: 'boolean', default: preset, values: [false, true] };

  const listed = scalarsOf(get(node, 'values'));
  const [span] = scalarsOf(get(node, 'range'));
  const ends = span && endsOf(span.text);
  if (span && !ends)
    ctx.fail(badValue("An option's range is two numbers.", 'Write it as in 1..10.'), span.span);
  const isSymbol = typeof preset === 'string' || listed.some((value) => typeof valueOf(value) !== 'number');
  const values = listed.map((value) => (isSymbol ? value.text : Number(valueOf(value))));
  const chosen = isSymbol ? given.text : preset;
  if (values.length === 0 && !span && !isDamaged(node)) {
    ctx.fail(
      missingKey(`The option "${key.text}"`, '"values" or a "range"', `values: [${given.text}]`),
      key.span,
    );
  } else if (
    values.length > 0
      ? !values.includes(chosen)
      : ends && !(Number(chosen) >= ends[0] && Number(chosen) <= ends[1])
  ) {
    ctx.fail(
      badValue(
        `The default ${given.text} is not allowed by this option.`,
        'Choose an allowed value, or allow this one.',
      ),
      given.span,
    );
  }
  if (isSymbol) for (const value of [...listed, given]) ctx.intern('symbol', value.text);
  const isWhole = [chosen, ...values, ...(ends ?? [])].every(Number.isInteger);
  const type = isSymbol ? 'symbol' : isWhole ? 'number' : 'decimal';
  return {
    ...base,
    type,
    default: chosen,
    ...(values.length > 0 || !ends ? { values } : { min: ends[0], max: ends[1] }),
  };
}

function required(ctx: Context, key: string, example: string): Node {
  const { root, isIncomplete } = ctx.spec;
  const node = get(root, key);
  if (!node && !isIncomplete)
    ctx.fail(missingKey('A game', `"${key}"`, example), { ...root.span, end: root.span.start + 1 });
  if (!node || isDamaged(node)) throw new Abandoned();
  return node;
}

export function declareSeats(ctx: Context): void {
  const node = required(ctx, 'seats', 'seats: [white, black]');
  const numbersOf = (source: Node | undefined): number[] =>
    scalarsOf(source).flatMap((count) => {
      const [low, high] = endsOf(count.text) ?? [];
      if (low === undefined) return Number(valueOf(count));
      // An end that is out of bounds, or backwards, is refused below.
      if (low < 1 || high > LIMITS.seats || !Number.isInteger(high)) return [low, high];
      return low > high ? 0 : Array.from({ length: high - low + 1 }, (_, i) => low + i);
    });
  const isNames = node.kind === 'list' && numbersOf(node).some(Number.isNaN);
  const named = scalarsOf(isNames ? node : get(node, 'names'));
  let counts = isNames ? [] : numbersOf(node.kind === 'map' ? get(node, 'counts') : node);
  const [max = named.length] = numbersOf(get(node, 'max'));
  const [min = get(node, 'max') ? 1 : max] = numbersOf(get(node, 'min'));
  const most = Math.max(max, ...counts);
  if (most > LIMITS.seats)
    ctx.abandon(overLimit('The number of seats', LIMITS.seats, 'Seat fewer.'), node.span);
  if (counts.length === 0) counts = Array.from({ length: Math.max(0, max - min + 1) }, (_, i) => min + i);
  if (counts.length === 0 || !counts.every((count) => Number.isInteger(count) && count >= 1)) {
    ctx.abandon(
      badValue('This allows no number of seats.', 'Write a list of names, a count, or a range such as 2..4.'),
      node.span,
    );
  }
  ctx.seatCounts = [...new Set(counts)].sort((a, b) => a - b);
  const seats = Math.max(...counts);
  if (named.length > 0 && new Set(named.map(({ text }) => text)).size < Math.max(seats, named.length)) {
    ctx.abandon(
      badValue(
        `There must be ${Math.max(seats, named.length)} different seat names.`,
        'Name each seat once.',
      ),
      node.span,
    );
  }
  for (let seat = 0; seat < seats; seat++) ctx.names.seat.push(named[seat]?.text ?? `seat_${seat}`);
  Object.assign(ctx.registers.seat_count, { range: [ctx.seatCounts[0], seats] });
}

export function declareBoard(ctx: Context): void {
  const levels = levelsOf(ctx);
  const fitted = levels && fittedGrid(ctx, levels.all);
  const node = fitted ?? required(ctx, 'topology', 'topology: { type: grid, rows: 8, cols: 8 }');
  const plain = node.kind === 'map' ? buildTopology(ctx, node) : undefined;
  if (!plain) throw new Abandoned();
  ctx.grows = plain.grows !== undefined;
  if (ctx.grows) checkGrowingKeys(ctx);
  ctx.names.cell.push(...cellNames(ctx, plain));
  const topology = declareSites(ctx, plain);
  ctx.names.direction.push(...topology.directions);
  const frame = textOf(get(ctx.spec.root, 'frame')) as FrameKind | 'shared' | undefined;
  const parts = [ctx, seated(ctx, topology), frame ?? topology.defaultFrame] as const;
  if (levels && ctx.grows)
    ctx.abandon(
      badValue('Levels need a board of a fixed size.', 'Remove "grows", and the board will fit the levels.'),
      levels.all[0].span,
    );
  const sized =
    fitted && ((level: Level): Topology => buildTopology(ctx, fittedGrid(ctx, [level])!) ?? plain);
  ctx.board = levels
    ? new LevelBoard(...parts, levels, sized)
    : new (ctx.grows ? GrowingBoard : Board)(...parts);
}

/** Topologies seat players clockwise. The other way round, each takes the place of its reflection. */
function seated(ctx: Context, topology: Topology): Topology {
  if (textOf(get(get(ctx.spec.root, 'seats'), 'order')) !== 'anticlockwise') return topology;
  const frame: Topology['frame'] = (seat, count, kind) => topology.frame((count - seat) % count, count, kind);
  return Object.create(topology, { frame: { value: frame } }) as Topology;
}

function buildTopology(ctx: Context, node: MapNode): Topology | undefined {
  const [name] = scalarsOf(get(node, 'type'));
  if (!name) return void ctx.fail(missingKey('A topology', 'a "type"', 'type: grid'), node.span);
  const type = topologyTypes().get(name.text);
  if (!type) {
    const known = [...topologyTypes().keys()];
    return void ctx.fail(unknownTopology(name.text, didYouMean(name.text, known), known), name.span);
  }
  const parameter = (text: string): unknown =>
    text.startsWith('params.') ? ctx.params.get(text.slice('params.'.length)) : undefined;
  const formula = entriesOf(node).find(({ value }) =>
    /\bparams\.[^ ]+ *[-+*/%]|[-+*/%] *params\./.test(textOf(value) ?? ''),
  );
  if (formula) {
    const mend =
      'Write a number, or one parameter alone, as in "params.size". Other rules may work out their numbers from it.';
    return void ctx.fail(badValue('A topology takes no arithmetic.', mend), formula.value.span);
  }
  const config = validateConfig(node, type.schema, parameter, ctx.reporter);
  if (!config) return undefined;
  try {
    const topology = type.factory(config as never);
    const fault = shapeFault(topology, ctx.seatCounts, (error) => thrownAt(error) !== undefined);
    return fault ? void ctx.fail(brokenTopology(name.text, fault), node.span) : topology;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const inPlugin = error instanceof InputError ? undefined : thrownAt(error);
    if (inPlugin) {
      const note = { span: node.span, note: 'It was given this configuration.' };
      return void ctx.reporter.report(pluginThrew(reason), inPlugin, [note]);
    }
    return void ctx.fail(
      badValue(
        `The ${name.text} topology refused this configuration: ${reason}`,
        'Change the configuration.',
      ),
      node.span,
    );
  }
}
