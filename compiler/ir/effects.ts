/** What running some nodes may read and do, through every function that they call. */
import type { Native } from './natives.js';
import type { AnyNode, IrFunction, Store } from './nodes.js';
import { someChild } from './traverse.js';
import { FOLLOW_CELLS } from './growth.js';

export interface Summary {
  readonly reads: ReadonlySet<Store>;
  /** By any means. `reads` has the board only where it is read as a store. */
  readonly readsBoard: boolean;
  /** Outside `suppose`. */
  readonly writes: ReadonlySet<Store>;
  readonly natives: ReadonlySet<Native>;
  /** Those used outside `suppose`. */
  readonly lastingNatives: ReadonlySet<Native>;
  /** A function is recursive if its body's summary names it here. */
  readonly calls: ReadonlySet<string>;
}

export interface Summaries {
  of(nodes: AnyNode | readonly AnyNode[]): Summary;
  isRecursive(name: string): boolean;
}

export const BOARD_QUERIES: ReadonlySet<string> = new Set([
  'is',
  'kindAt',
  'ownerAt',
  'line',
  'group',
  'indexed',
  'word',
]);
const BOARD_NATIVES: ReadonlySet<Native> = new Set([
  'countBitboard',
  'groupBreathes',
  'groupFlags',
  'groupLeader',
  'groupWord',
  'occupiedAround',
  'dependOnBitboard',
  'offerEmpties',
  ...FOLLOW_CELLS,
]);

/** Whether a function only counts a loop's steps. Its result is constant, but its calls must not be folded away. */
export function isMeter(fn: IrFunction | undefined): boolean {
  const first = fn?.body[0];
  return (
    fn?.params.length === 0 &&
    first?.op === 'do' &&
    first.value.op === 'native' &&
    first.value.name === 'spend'
  );
}

class Tally {
  readonly reads = new Set<Store>();
  readsBoard = false;
  readonly writes = new Set<Store>();
  readonly natives = new Set<Native>();
  readonly lastingNatives = new Set<Native>();
  readonly calls = new Set<string>();
  /** The calls whose writes stay. */
  readonly lasting = new Set<string>();

  /** Notes what the node does itself, without following calls. */
  visit(node: AnyNode, lasts: boolean): void {
    if (node.op === 'read') this.reads.add(node.store);
    if (BOARD_QUERIES.has(node.op) || (node.op === 'read' && node.store.isBoard)) this.readsBoard = true;
    if (node.op === 'native' && BOARD_NATIVES.has(node.name)) this.readsBoard = true;
    if (node.op === 'word' && node.store) this.reads.add(node.store);
    if (node.op === 'write' && lasts) this.writes.add(node.store);
    if (node.op === 'native') this.natives.add(node.name);
    if (node.op === 'native' && lasts) this.lastingNatives.add(node.name);
    if (node.op === 'call') this.calls.add(node.name);
    if (node.op === 'call' && lasts) this.lasting.add(node.name);
    someChild(node, (child) => (this.visit(child, lasts && node.op !== 'suppose'), false));
  }
}

function tally(nodes: readonly AnyNode[]): Tally {
  const found = new Tally();
  for (const node of nodes) found.visit(node, true);
  return found;
}

function addAll<T>(target: Set<T>, source: ReadonlySet<T>): void {
  for (const item of source) target.add(item);
}

/** By body. Most functions come through a pass as they were. */
const tallies = new WeakMap<object, Tally>();

export function summarise(functions: ReadonlyMap<string, IrFunction>): Summaries {
  const known = new WeakMap<object, Summary>();

  function own(name: string): Tally {
    const body = functions.get(name)?.body ?? [];
    const found = tallies.get(body) ?? tally(body);
    tallies.set(body, found);
    return found;
  }

  function of(nodes: AnyNode | readonly AnyNode[]): Summary {
    const cached = known.get(nodes);
    if (cached) return cached;
    const total = tally('op' in nodes ? [nodes] : nodes);
    // Iterating a set visits what is added on the way, which closes it over the call graph.
    for (const name of total.calls) {
      const callee = own(name);
      addAll(total.calls, callee.calls);
      addAll(total.reads, callee.reads);
      addAll(total.natives, callee.natives);
      total.readsBoard ||= callee.readsBoard;
    }
    for (const name of total.lasting) {
      addAll(total.lasting, own(name).lasting);
      addAll(total.writes, own(name).writes);
      addAll(total.lastingNatives, own(name).lastingNatives);
    }
    known.set(nodes, total);
    return total;
  }

  let recursive: Set<string> | undefined;
  const isRecursive = (name: string): boolean =>
    (recursive ??= onCycles(functions.keys(), (caller) => own(caller).calls)).has(name);
  return { of, isRecursive };
}

/** The functions that can call themselves, by Tarjan's strongly connected components. */
function onCycles(names: Iterable<string>, callsOf: (name: string) => ReadonlySet<string>): Set<string> {
  const cyclic = new Set<string>();
  const lowest = new Map<string, number>();
  const stack: string[] = [];
  const visit = (name: string): number => {
    const known = lowest.get(name);
    if (known !== undefined) return known;
    const place = stack.push(name) - 1;
    let low = place;
    lowest.set(name, place);
    for (const callee of callsOf(name)) low = Math.min(low, visit(callee));
    lowest.set(name, low);
    if (low < place) return low;
    const component = stack.splice(place);
    for (const member of component) {
      lowest.set(member, Infinity);
      if (component.length > 1 || callsOf(name).has(name)) cyclic.add(member);
    }
    return Infinity;
  };
  for (const name of names) visit(name);
  return cyclic;
}
