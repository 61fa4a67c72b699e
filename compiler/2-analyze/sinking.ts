/** Puts the top card of a pile further down, at a depth that some seats do not learn. */
import { CARD_NOTES, FACE_UP, ZONE_SECRET } from '../../runtime/index.js';
import {
  binary,
  call,
  constant,
  declare,
  forEach,
  local,
  native,
  range,
  read,
  run,
  runNative,
  when,
  write,
} from '../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../ir/nodes.js';
import { loseClues } from './clues.js';
import type { Context } from './context.js';
import { audience } from './secrecy.js';

/** `knowers` is a bit mask. */
export function sinking(ctx: Context, zone: Expr, depth: Expr, knowers: Expr): Statement {
  return run(
    call(
      ctx.memo('sink', () => defineSink(ctx)),
      'void',
      zone,
      depth,
      knowers,
    ),
  );
}

/** The depth of a node that sinks a card out of sight. */
export function secretDepthOf(ctx: Context, node: AnyNode): Expr | undefined {
  const sinks = node.op === 'call' && node.name === ctx.recall('sink');
  return sinks && !ctx.cards.isPublic(node.args[0]) ? node.args[1] : undefined;
}

function defineSink(ctx: Context): string {
  const { cards } = ctx;
  const zone: Variable = { name: 'zone', type: 'zone', present: true };
  const [wanted, knowers, depth, seers] = ['wanted', 'knowers', 'depth', 'seers'].map((name): Variable => ({
    name,
    type: 'number',
  }));
  const size = cards.sizeOf(local(zone));
  const lift = (): Statement[] => [
    runNative('transfer', read(cards.piles, local(zone), binary('-', size, local(depth))), local(zone)),
  ];
  // A seat that knew where a card lay would see from its new place where this one went.
  const forget = (card: Expr): Statement[] => [
    write(
      cards.marks(),
      [card],
      binary('&', read(cards.marks(), card), binary('|', local(seers), constant(FACE_UP))),
    ),
    ...loseClues(ctx, card, binary('-', constant(-1), local(seers))),
  ];
  const note = binary('*', binary('+', local(depth), constant(1)), constant(-CARD_NOTES.sunk));
  const hiding = (): Statement[] => [
    declare(seers, binary('|', local(knowers), audience(ZONE_SECRET, [local(zone)]))),
    when(native('recording', 'boolean'), [runNative('record', note, local(seers))]),
    forEach(cards.inOrder(local(zone)), forget, 'card'),
  ];
  return ctx.define(
    ctx.claimName('sink_card'),
    'Puts the top card under so many others.',
    [zone, wanted, knowers],
    'void',
    [
      declare(
        depth,
        binary('max', constant(0), binary('min', local(wanted), binary('-', size, constant(1)))),
      ),
      forEach(range('number', constant(1), local(depth)), lift, 'lifted'),
      ...(ctx.hasSecrets ? hiding() : []),
    ],
  );
}
