/** How a child's value combines with the one that it inherits. */
import { removesNothing } from '../../diagnostics/catalogue/compose.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { broken, entriesOf, isNull, keysOf, mapOf, textAt } from '../read/nodes.js';
import type { Entry, MapNode, Node } from '../read/tree.js';
import { isEffectMap, isRay } from '../validate/shapes.js';

/** The keys that lead to a value from the top of its file. */
export type Path = readonly string[];

/** Where effects, definitions, rays and modules' arguments stand. A map there is one value. */
const WHOLE = [
  ...[
    'setup.do',
    'actions.*.do',
    'on.*.do',
    'end.*.do',
    'phases.*.actions.*.do',
    'phases.*.enter',
    'phases.*.exit',
    'cards.*.do',
    'cards.*.*.*',
  ],
  ...['define.*', 'pieces.*.moves.*', 'use.*.*'],
];

/** Keys that say one thing in different ways, so that a child's replaces whichever the parent has. */
const RIVAL_KEYS: readonly (readonly [string, readonly string[]])[] = [
  ['end.*', ['win', 'lose', 'draw']],
  ['setup', ['board', 'position']],
  ['levels', ['file', 'pictures']],
];

export function matches(path: Path, pattern: string): boolean {
  const steps = pattern.split('.');
  return steps.length === path.length && steps.every((step, index) => step === '*' || step === path[index]);
}

function replacesWhole(path: Path, parent: MapNode, child: MapNode): boolean {
  if (matches(path, 'pieces.*.moves')) return isRay(parent) || isRay(child);
  if (matches(path, 'on.*') || matches(path, 'cards.*')) return isEffectMap(parent) || isEffectMap(child);
  if (matches(path, 'topology'))
    return child.entries.has('type') && textAt(child, 'type') !== textAt(parent, 'type');
  return WHOLE.some((pattern) => matches(path, pattern));
}

export class Merger {
  /** Set once an ancestor is missing, after which a `null` may well have had something to remove. */
  isIncomplete = false;

  constructor(private readonly reporter: Reporter) {}

  /** A `null` with nothing to remove. `inherited` gives the names that it may have meant. */
  removedNothing({ key, value }: Entry, inherited: () => readonly string[]): Entry {
    if (!this.isIncomplete && !this.reporter.isFull)
      this.reporter.report(removesNothing(key.text, inherited()), key.span);
    return { key, value: broken(value.span) };
  }

  merge(parent: Node | undefined, child: Node, path: Path): Node {
    // A state holds `null` for `none`, so an example may expect it.
    if (matches(path, 'examples.*.expect.variables')) return child;
    if (child.kind === 'list')
      return { ...child, items: child.items.map((item) => this.item(item, [...path, '-'])) };
    if (child.kind !== 'map') return child;
    if (parent?.kind === 'broken') return parent;
    return this.maps(
      parent?.kind === 'map' && !replacesWhole(path, parent, child) ? parent : undefined,
      child,
      path,
    );
  }

  maps(parent: MapNode | undefined, child: MapNode, path: Path): MapNode {
    const entries = new Map(parent?.entries);
    for (const [pattern, rivals] of RIVAL_KEYS) {
      const isGiven = (key: string): boolean =>
        child.entries.has(key) && !isNull(child.entries.get(key)?.value);
      if (!matches(path, pattern) || !rivals.some(isGiven)) continue;
      for (const key of rivals) if (!child.entries.has(key)) entries.delete(key);
    }
    for (const entry of entriesOf(child)) {
      const { key, value } = entry;
      if (!isNull(value)) {
        entries.set(key.text, {
          key,
          value: this.merge(entries.get(key.text)?.value, value, [...path, key.text]),
        });
      } else if (!entries.delete(key.text)) {
        entries.set(
          key.text,
          this.removedNothing(entry, () => keysOf(parent)),
        );
      }
    }
    return mapOf(child.span, entries.values());
  }

  private item(item: Node, path: Path): Node {
    if (!isNull(item)) return this.merge(undefined, item, path);
    this.reporter.report(removesNothing(undefined, []), item.span);
    return broken(item.span);
  }
}
