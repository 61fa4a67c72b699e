import { duplicateName } from '../../diagnostics/catalogue/compose.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { isSignature } from '../syntax/index.js';
import { broken, entriesOf } from '../read/nodes.js';
import type { Entry, Node } from '../read/tree.js';
import type { Path } from './merge.js';
import type { Rule, Section } from './spec.js';

export const SECTIONS: readonly Section[] = [
  ...(['regions', 'routes', 'dice', 'state', 'define', 'actions'] as const),
  ...(['amend', 'on', 'end', 'invariants', 'show', 'fields'] as const),
];

export function pathOf(section: Section): Path {
  return section === 'fields' ? ['notation', 'fields'] : [section];
}

export interface NamedEntry extends Entry {
  /** The key without a definition's parameter list. */
  readonly written: string;
}

/** A section's entries in one file. A definition whose key does not parse is broken. */
export function namedEntries(node: Node | undefined, section: Section, reporter: Reporter): NamedEntry[] {
  const named = new Map<string, NamedEntry>();
  for (const { key, value } of entriesOf(node)) {
    const isDefinition = section === 'define';
    const written = isDefinition ? key.text.split('(')[0].trim() : key.text;
    const earlier = named.get(written);
    if (earlier) {
      reporter.report(duplicateName(written), key.span, [
        { span: earlier.key.span, note: 'It is first given here.' },
      ]);
    } else {
      named.set(written, {
        written,
        key,
        value: !isDefinition || isSignature(key, reporter) ? value : broken(value.span),
      });
    }
  }
  return [...named.values()];
}

/** A module's rules, under their bare names for now. */
export function declaredRules(
  node: Node | undefined,
  section: Section,
  module: string,
  reporter: Reporter,
): Rule[] {
  return namedEntries(node, section, reporter).map(({ written, key, value }) => ({
    name: written,
    bare: written,
    module,
    key,
    value,
  }));
}
