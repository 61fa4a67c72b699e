/** Gathers one section's rules: the modules' first, then what each spec from the oldest does to them. */
import * as problems from '../../diagnostics/catalogue/compose.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { hasAny, isNull, valueAt } from '../read/nodes.js';
import type { MapNode } from '../read/tree.js';
import type { Merger } from './merge.js';
import { moduleName, type LoadedModule } from './modules.js';
import { declaredRules, namedEntries, pathOf, type NamedEntry } from './sections.js';
import type { Rule, Section } from './spec.js';

/** One spec in the chain of `extends`. */
export interface Layer {
  readonly id: string;
  readonly root: MapNode;
  /** A descendant has removed or replaced a module, so what this one says about its rules may be moot. */
  readonly hasLostModules: boolean;
}

interface Slot {
  rule: Rule;
  /** 0 for a module's rule, then the layers from 1. An override leaves it as it is. */
  readonly generation: number;
  /** What qualifies its name: the module, or the id of the spec. */
  readonly owner: string;
}

/** In the other sections, a spec's rule stands beside a module's of the same name. */
const OVERRIDABLE: readonly Section[] = [
  'define',
  'actions',
  'end',
  'state',
  'invariants',
  'show',
  'on',
  'fields',
];

export class SectionBuilder {
  private slots = new Set<Slot>();
  /** The slots by bare name. It may hold some that have been removed since. */
  private readonly byName = new Map<string, Slot[]>();

  constructor(
    private readonly section: Section,
    private readonly modules: readonly LoadedModule[],
    private readonly merger: Merger,
    private readonly reporter: Reporter,
  ) {
    this.reset();
  }

  private reset(): void {
    this.slots = new Set();
    for (const { use, root } of this.modules) {
      for (const rule of declaredRules(
        valueAt(root, ...pathOf(this.section)),
        this.section,
        use.name,
        this.reporter,
      )) {
        this.add({ rule, generation: 0, owner: use.name });
      }
    }
  }

  private add(slot: Slot): void {
    this.slots.add(slot);
    this.byName.set(slot.rule.bare, [...this.named(slot.rule.bare), slot]);
  }

  private named(bare: string): Slot[] {
    return (this.byName.get(bare) ?? []).filter((slot) => this.slots.has(slot));
  }

  /** Whether a spec's entry may act on a module's rule. A trigger keyed by its event has no name to go by. */
  private isReachable({ rule }: Slot, isRemoval: boolean): boolean {
    if (this.section === 'on') return hasAny(rule.value, ['event']) || rule.value.kind === 'broken';
    return isRemoval || OVERRIDABLE.includes(this.section);
  }

  private qualifiedNames(slots: Iterable<Slot>, isRemoval: boolean): string[] {
    return [...slots]
      .filter((slot) => slot.generation === 0 && this.isReachable(slot, isRemoval))
      .map(({ owner, rule }) => `${owner}.${rule.bare}`);
  }

  /** A bare name means the spec's own rule if there is one, and otherwise the modules'. */
  private targets(written: string, isRemoval: boolean): Slot[] {
    const dot = written.indexOf('.');
    const slots = this.named(written.slice(dot + 1));
    const inModules = slots.filter((slot) => slot.generation === 0 && this.isReachable(slot, isRemoval));
    if (dot >= 0) return inModules.filter(({ owner }) => owner === moduleName(written.slice(0, dot)));
    if (this.section === 'amend' && !isRemoval) return [];
    const own = slots.filter(({ generation }) => generation > 0);
    return own.length > 0 ? own : inModules;
  }

  apply(layer: Layer, generation: number): void {
    const path = pathOf(this.section);
    const node = valueAt(layer.root, ...path);
    if (isNull(node) || isNull(valueAt(layer.root, path[0]))) return this.reset();
    for (const entry of namedEntries(node, this.section, this.reporter)) {
      const isRemoval = isNull(entry.value);
      const targets = this.targets(entry.written, isRemoval);
      if (targets.length > 1 && targets[0].generation === 0) {
        this.reporter.report(
          problems.ambiguousOverride(entry.written, this.qualifiedNames(targets, isRemoval)),
          entry.key.span,
        );
      } else if (targets.length === 0) {
        this.introduce(entry, layer, generation);
      } else if (isRemoval) {
        for (const target of targets) this.slots.delete(target);
      } else {
        this.override(targets[0], entry);
      }
    }
  }

  private override(slot: Slot, { key, value }: NamedEntry): void {
    const { rule } = slot;
    const merged = this.merger.merge(rule.value, value, [...pathOf(this.section), rule.bare]);
    slot.rule = { ...rule, key, value: merged, ...(this.section === 'define' && { inherited: rule }) };
  }

  private introduce(entry: NamedEntry, layer: Layer, generation: number): void {
    const { written, key, value } = entry;
    const isMoot = layer.hasLostModules || this.merger.isIncomplete || this.reporter.isFull;
    if (isNull(value)) {
      const removable = (): string[] => [
        ...[...this.slots]
          .filter((slot) => slot.generation > 0 || this.isReachable(slot, true))
          .map(({ rule }) => rule.bare),
        ...this.qualifiedNames(this.slots, true),
      ];
      if (!isMoot) this.merger.removedNothing(entry, removable);
    } else if (written.includes('.')) {
      if (!isMoot)
        this.reporter.report(
          problems.unknownOverride(written, this.qualifiedNames(this.slots, false)),
          key.span,
        );
    } else {
      const fresh = this.merger.merge(undefined, value, [...pathOf(this.section), written]);
      this.add({ rule: { name: written, bare: written, key, value: fresh }, generation, owner: layer.id });
    }
  }

  /** In running order. Where several share a name, the youngest spec's keeps it and the rest are qualified. */
  rules(): Rule[] {
    const slots = [...this.slots];
    if (this.section === 'end') slots.sort((a, b) => b.generation - a.generation);
    const taken = new Set<string>();
    return slots.map((slot) => {
      const namesakes = this.named(slot.rule.bare);
      const isBare = namesakes.length === 1 || (slot.generation > 0 && slot === namesakes.at(-1));
      let name = isBare ? slot.rule.bare : `${slot.owner}.${slot.rule.bare}`;
      if (taken.has(name)) name = `${slot.owner}_${slot.generation}.${slot.rule.bare}`;
      taken.add(name);
      return { ...slot.rule, name };
    });
  }
}
