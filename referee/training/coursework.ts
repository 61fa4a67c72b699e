import { createHash } from 'node:crypto';
import { geometryOf, type Geometry } from '../../bots/index.js';
import {
  emitWithWasm,
  engineSource,
  forEachNode,
  optimise,
  printFunction,
  type CheckedGame,
  type Program,
} from '../../compiler/index.js';
import type { State } from '../../runtime/index.js';

/** All that training needs of a spec, as plain data. */
export interface Coursework {
  readonly id: string;
  /** The table that is learnt unless another is asked for. */
  readonly defaults: { readonly seats: number; readonly options: State['options'] };
  /** For `link`. */
  readonly engine: string;
  readonly geometry: Geometry;
  /** A digest of the rules. Comments, `about`, `look`, `voice` and examples are no part of it. */
  readonly rules: string;
}

export function courseworkOf(
  { ctx }: CheckedGame,
  program: Program,
  engine = engineSource(emitWithWasm(optimise(program))),
): Coursework {
  const { names, start, dice, seatCounts, options, pieceValues, playsForScore, cards } = program.descriptor;
  const defaults = {
    seats: seatCounts.includes(2) ? 2 : seatCounts[0],
    options: Object.fromEntries(options.map(({ name, default: value }) => [name, value])),
  };
  const facts = [names, start, dice, seatCounts, defaults, pieceValues, playsForScore, cards];
  const hash = createHash('sha256').update(JSON.stringify(facts));
  const tables = new Set<object>();
  for (const fn of program.functions.values()) {
    // Texts are for messages, and name the lines of the spec.
    hash.update(printFunction(fn, names).replace(/"(?:[^"\\]|\\.)*"/g, ''));
    forEachNode(fn.body, (node) => void ('table' in node && tables.add(node.table)));
  }
  const rules = hash.update(JSON.stringify([...tables])).digest('hex');
  return {
    id: program.descriptor.meta.id,
    defaults,
    engine,
    geometry: geometryOf(ctx.board.topology),
    rules: rules.slice(0, 20),
  };
}
