import { and, conjuncts, constant, disjuncts, local, or, TRUE } from '../../ir/build.js';
import type { AnyNode, Expr, Path, Program } from '../../ir/nodes.js';
import { given, mapChildren, mentions, some, substitute } from '../../ir/traverse.js';
import { attackOf, type Attack } from '../analysis/attacks.js';
import { constantKinds } from '../analysis/pieces.js';
import { Purity } from '../analysis/purity.js';
import {
  isEveryCell,
  isVariable,
  keyMaker,
  mapFunctions,
  rewriteAll,
  type NodeOf,
} from '../analysis/shapes.js';

/** Finds the pieces that reach a cell by walking back from that cell, once for all the kinds that share a path. */
export function reverseRays(program: Program): Program {
  const purity = new Purity(program);
  const regroup = <N extends AnyNode>(node: N): N => {
    const parts = node.op === 'binary' || node.op === 'fold' ? disjuncts(node) : [];
    const shared = parts.some(attackOf) && purity.isReadOnly(node) ? shareWalks(parts) : undefined;
    return (shared as N | undefined) ?? mapChildren(node, regroup);
  };
  return mapFunctions(program, (fn) => ({
    ...fn,
    body: rewriteAll(fn.body, (node) =>
      node.op === 'filter'
        ? reverse(node, purity, program)
        : node.op === 'fold'
          ? reverseSearch(node, purity, program)
          : undefined,
    ).map(regroup),
  }));
}

/** Whether every seat's frame gives each step the same headings, so that it does not matter whose frame a piece has. */
function ignoresFrames(path: Path, { frames }: Program): boolean {
  const [first, ...others] = frames.slice(1);
  return !some(path, (part) => {
    if (part.op !== 'step') return false;
    const headingsIn = (frame: typeof first): string => part.headings.map(frame).sort().join();
    return others.some((frame) => headingsIn(frame) !== headingsIn(first));
  });
}

/** Whether any of some pieces reaches a cell. */
function reverseSearch(fold: NodeOf<'fold'>, purity: Purity, program: Program): Expr | undefined {
  const { binds, set, body } = fold;
  if (fold.fold !== 'any' || set.op !== 'filter' || !some(body, ({ op }) => op === 'walk')) return undefined;
  const reaching = reverse(
    { ...set, test: and(set.test, given(body, binds, local(set.binds))) },
    purity,
    program,
  );
  return reaching && { ...fold, set: reaching, body: TRUE };
}

function reverse(filter: NodeOf<'filter'>, purity: Purity, program: Program): Expr | undefined {
  if (!isEveryCell(filter.set) || !purity.isReadOnly(filter)) return undefined;
  const tests = conjuncts(filter.test);
  for (const test of tests) {
    if (test.op !== 'has' || test.set.op !== 'walk' || test.set.backward) continue;
    const { path, start, frame: own } = test.set;
    const isIdle = mentions(own, filter.binds) && purity.isHarmless(own) && ignoresFrames(path, program);
    const frame = isIdle ? constant(Math.min(1, program.frames.length - 1)) : own;
    const fixed = [path, frame, test.item];
    if (!isVariable(start, filter.binds) || mentions(fixed, filter.binds) || !purity.isHarmless(fixed))
      continue;
    const set: Expr = { ...test.set, frame, start: test.item, backward: true };
    return { ...filter, set, test: and(...tests.filter((other) => other !== test)) };
  }
  return undefined;
}

/** One alternative of a path. With a `step`, it lies between `before` and `after`. */
interface Leg {
  readonly before: readonly Path[];
  readonly step?: NodeOf<'step'>;
  readonly after: readonly Path[];
}

/** Splits a sequence at its first choice, and its first step by heading. */
function legsOf([first, ...after]: readonly Path[], before: readonly Path[] = []): Leg[] {
  switch (first?.op) {
    case 'sequence':
      return legsOf([...first.parts, ...after], before);
    case 'either':
      return first.parts.flatMap((part) => legsOf([part, ...after], before));
    case 'test':
    case 'take':
      return legsOf(after, [...before, first]);
    case 'step':
      return first.headings.map((heading) => ({ before, step: { ...first, headings: [heading] }, after }));
    default:
      return [{ before, after: first ? [first, ...after] : [] }];
  }
}

interface Group {
  readonly attack: Attack;
  readonly leg: Leg;
  /** The same for groups that differ only in headings and kinds. */
  readonly shape: string;
  readonly headings: readonly string[];
  readonly kinds: readonly number[];
}

function shareWalks(parts: readonly Expr[]): Expr {
  const keyOf = keyMaker();
  const others: Expr[] = [];
  const single: Group[] = [];
  for (const part of parts) {
    const attack = attackOf(part);
    const kinds = attack && constantKinds(attack.piece);
    if (!attack || !kinds) {
      others.push(part);
      continue;
    }
    const { fold, filter, walk, piece, rest } = attack;
    for (const leg of legsOf([walk.path])) {
      const path = [leg.before, leg.step && (leg.step.rail ?? false), leg.after];
      const shape = keyOf(
        [path, walk.start, walk.frame, piece.seat, rest, fold.body],
        [filter.binds, fold.binds],
      );
      single.push({ attack, leg, shape, headings: leg.step?.headings ?? [], kinds });
    }
  }
  const byHeading = merge(single, (group) => group.headings);
  return or(...merge(byHeading, (group) => group.kinds).map(spellOut), ...others);
}

/** Joins the groups of one shape that agree in `part`. */
function merge(groups: readonly Group[], part: (group: Group) => readonly (string | number)[]): Group[] {
  const merged = new Map<string, Group>();
  for (const group of groups) {
    const key = JSON.stringify([group.shape, part(group).toSorted()]);
    const first = merged.get(key) ?? group;
    const headings = [...new Set([...first.headings, ...group.headings])];
    merged.set(key, { ...first, headings, kinds: [...new Set([...first.kinds, ...group.kinds])] });
  }
  return [...merged.values()];
}

function spellOut({ attack, leg, headings, kinds }: Group): Expr {
  const { fold, filter, walk, piece, rest } = attack;
  const parts = [...leg.before, ...(leg.step ? [{ ...leg.step, headings }] : []), ...leg.after];
  const path: Path = parts.length === 1 ? parts[0] : { op: 'sequence', parts };
  const holds = { ...piece, cell: local(filter.binds), kinds: kinds.map((kind) => constant(kind, 'kind')) };
  const set = { ...filter, set: { ...walk, path }, test: and(holds, rest) };
  return substitute([{ ...fold, set }], new Map())[0];
}
