import { BOARD_QUERIES, isMeter, summarise, type Summaries } from '../../ir/effects.js';
import { NATIVES, type Native } from '../../ir/natives.js';
import type { AnyNode, Program } from '../../ir/nodes.js';
import { someChild } from '../../ir/traverse.js';

type Nodes = AnyNode | readonly AnyNode[];

/** Natives that count steps or throw, and do not change the position. */
const GUARDS: ReadonlySet<Native> = new Set(['spend', 'descend', 'ascend', 'fail']);

/** The side effects of a node, as flags. A write `LASTS` unless an enclosing `suppose` undoes it. */
const [READS, FAULTS, ACTS, LASTS] = [1, 2, 4, 8];

function deedsOfNative(name: Native): number {
  if (NATIVES[name] === 'computes') return 0;
  if (NATIVES[name] === 'reads') return READS;
  return NATIVES[name] === 'checks' || GUARDS.has(name) ? FAULTS : ACTS | LASTS;
}

/** Effect analysis: whether a node can be reordered, duplicated or removed. */
export class Purity {
  readonly summaries: Summaries;
  private readonly callees = new Map<string, number>();

  constructor(private readonly program: Pick<Program, 'functions'>) {
    this.summaries = summarise(program.functions);
  }

  /** Writes nothing, though it may throw. */
  isReadOnly(nodes: Nodes): boolean {
    return !this.does(nodes, ACTS | LASTS);
  }

  /** Pure: writes nothing and cannot throw. */
  isHarmless(nodes: Nodes): boolean {
    return !this.does(nodes, FAULTS | ACTS | LASTS);
  }

  /** Has a write that no `suppose` undoes. */
  lasts(nodes: Nodes): boolean {
    return this.does(nodes, LASTS);
  }

  /** Does not read the position, though it may throw. */
  isStatic(nodes: Nodes): boolean {
    return !this.does(nodes, READS | ACTS | LASTS);
  }

  private does(nodes: Nodes, deeds: number): boolean {
    const within = (node: AnyNode): boolean => {
      if (node.op === 'suppose' && deeds & LASTS) return this.doesInside(node, deeds & ~LASTS);
      return (this.ownDeeds(node) & deeds) !== 0 || someChild(node, within);
    };
    return 'op' in nodes ? within(nodes) : nodes.some(within);
  }

  private doesInside(node: AnyNode, deeds: number): boolean {
    return someChild(node, (child) => this.does(child, deeds));
  }

  private ownDeeds(node: AnyNode): number {
    switch (node.op) {
      case 'write':
        return LASTS;
      case 'native':
        return deedsOfNative(node.name);
      case 'call':
        return this.callees.get(node.name) ?? this.learn(node.name);
      default:
        return node.op === 'read' || BOARD_QUERIES.has(node.op) ? READS : 0;
    }
  }

  private learn(name: string): number {
    const summary = this.summaries.of(this.program.functions.get(name)?.body ?? []);
    let deeds =
      (summary.readsBoard || summary.reads.size > 0 ? READS : 0) | (summary.writes.size > 0 ? LASTS : 0);
    if ([name, ...summary.calls].some((callee) => isMeter(this.program.functions.get(callee))))
      deeds |= READS;
    for (const native of summary.natives) deeds |= deedsOfNative(native) & ~LASTS;
    for (const native of summary.lastingNatives) deeds |= deedsOfNative(native);
    this.callees.set(name, deeds);
    return deeds;
  }
}
