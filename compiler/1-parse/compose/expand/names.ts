/** Gives every rule and parameter of a spec's modules a name that holds once the modules are gone. */
import { keysOf, valueAt } from '../../read/nodes.js';
import type { ModuleUse, Rule, Section, Spec } from '../spec.js';

/** Expressions look for a name in all of these at once. */
const VALUE_SECTIONS: readonly Section[] = ['define', 'state', 'regions', 'routes'];
export const READABLE_SECTIONS: readonly Section[] = [...VALUE_SECTIONS, 'dice', 'actions', 'end'];

export class FlatNames {
  private readonly taken = new Set<string>();
  private readonly given = new Map<object, string>();

  constructor(private readonly spec: Spec) {
    for (const rules of Object.values(spec.rules)) for (const { bare } of rules) this.taken.add(bare);
    for (const key of ['pieces', 'zones', 'phases', 'names'])
      for (const name of keysOf(valueAt(spec.root, key))) this.taken.add(name);
    const values = VALUE_SECTIONS.flatMap((section) => spec.rules[section]);
    for (const rule of values) {
      const isShared = values.some(({ bare, module }) => bare === rule.bare && module !== rule.module);
      if (isShared && rule.module !== undefined) this.of(rule, `${rule.module}_${rule.bare}`);
    }
    for (const rule of Object.values(spec.rules).flat()) {
      if (rule.name !== rule.bare) this.of(rule, rule.name.replace('.', '_'));
    }
  }

  /** The name of something, which is `wanted` or as near as is free when it is first asked for. */
  of(thing: object, wanted: string): string {
    let name = this.given.get(thing);
    if (name !== undefined) return name;
    name = wanted;
    for (let count = 2; this.taken.has(name); count++) name = `${wanted}_${count}`;
    this.taken.add(name);
    this.given.set(thing, name);
    return name;
  }

  ofRule(rule: Rule): string {
    return this.given.get(rule) ?? rule.bare;
  }

  /** Whether a parameter, a fallback or an overridden definition has been read, and so must be written out. */
  isRead(thing: object): boolean {
    return this.given.has(thing);
  }

  isNamedSet(name: string): boolean {
    return valueAt(this.spec.root, 'names', name) !== undefined;
  }

  use(module: string | undefined): ModuleUse | undefined {
    return this.spec.modules.find(({ name }) => name === module);
  }

  /** `module.name`, or a module's own rule read from inside it. */
  qualified(module: string | undefined, name: string, sections = READABLE_SECTIONS): string | undefined {
    const rule = this.rulesNamed(name, sections).find((candidate) => candidate.module === module);
    return rule && this.ofRule(rule);
  }

  /** A bare name as a file reads it: its own rules, then the spec's, then another module's, then a fallback. */
  bare(module: string | undefined, name: string, sections = READABLE_SECTIONS): string {
    const other = this.rulesNamed(name, sections).at(0);
    const found = this.qualified(module, name, sections) ?? this.qualified(undefined, name, sections);
    if (found !== undefined) return found;
    if (other) return this.ofRule(other);
    const fallback = this.use(module)?.fallbacks.find(({ bare }) => bare === name);
    return fallback ? this.of(fallback, `${module}_${name}`) : name;
  }

  private rulesNamed(name: string, sections: readonly Section[]): Rule[] {
    return sections.flatMap((section) => this.spec.rules[section].filter(({ bare }) => bare === name));
  }
}
