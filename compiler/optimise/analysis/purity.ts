import { summarise, type Summaries } from '../../kernel/effects.js';
import { NATIVES, type Native } from '../../kernel/natives.js';
import type { AnyNode, Program } from '../../kernel/nodes.js';

type Nodes = AnyNode | readonly AnyNode[];

/** They count work or stop the run, and leave the game alone. */
const GUARDS: ReadonlySet<Native> = new Set(['spend', 'descend', 'ascend', 'fail']);

const onlyLooks = (name: Native): boolean => NATIVES[name] === 'computes' || NATIVES[name] === 'reads';
const mayFault = (name: Native): boolean => NATIVES[name] === 'checks' || GUARDS.has(name);

/** How freely nodes can be moved, repeated or left out. */
export class Purity {
  readonly summaries: Summaries;

  constructor(program: Pick<Program, 'functions'>) {
    this.summaries = summarise(program.functions);
  }

  /** Changes nothing, though it may fault. */
  isReadOnly(nodes: Nodes): boolean {
    return this.keepsTo(nodes, (name) => onlyLooks(name) || mayFault(name));
  }

  /** Changes nothing and cannot fault, so nobody can tell whether it ran. */
  isHarmless(nodes: Nodes): boolean {
    return this.keepsTo(nodes, onlyLooks);
  }

  /** Changes something that no `suppose` takes back. */
  lasts(nodes: Nodes): boolean {
    const { writes, lastingNatives } = this.summaries.of(nodes);
    return writes.size > 0 || [...lastingNatives].some((name) => !onlyLooks(name) && !mayFault(name));
  }

  /** Depends on its variables alone, though it may fault. */
  isStatic(nodes: Nodes): boolean {
    const { reads, readsBoard } = this.summaries.of(nodes);
    if (readsBoard || reads.size > 0) return false;
    return this.keepsTo(nodes, (name) => NATIVES[name] === 'computes' || mayFault(name));
  }

  private keepsTo(nodes: Nodes, allowed: (name: Native) => boolean): boolean {
    const { writes, natives } = this.summaries.of(nodes);
    return writes.size === 0 && [...natives].every(allowed);
  }
}
