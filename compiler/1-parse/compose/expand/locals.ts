/** The names that a rule has in scope before it binds any itself. */
import { Reporter } from '../../../diagnostics/reporter.js';
import { parseSignature } from '../../syntax/index.js';
import { entriesOf, keysOf, textAt, valueAt } from '../../read/nodes.js';
import type { Node } from '../../read/tree.js';
import { hasShape } from '../../validate/shapes.js';
import type { Rule, Section, Spec } from '../spec.js';
import { syntaxOf } from './expression.js';

const RAY_ARGUMENTS = ['from', 'to', 'piece', 'ray', 'passed', 'taken'];
const EVENT_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['move', ['piece', 'from', 'to']],
  ['capture', ['victim', 'owner', 'at']],
  ...['card', 'enters', 'leaves'].map((event): [string, string[]] => [event, ['card', 'from', 'to']]),
  ['put', ['piece', 'owner', 'at']],
  ['remove', ['piece', 'owner', 'at']],
]);

function within(node: Node | undefined): Node[] {
  if (!node) return [];
  const parts = node.kind === 'list' ? node.items : entriesOf(node).map(({ value }) => value);
  return [node, ...parts.flatMap(within)];
}

export function parametersOf({ key }: Rule): string[] {
  return parseSignature(key, new Reporter()).params.map(({ text }) => text);
}

/** The action that an amendment adds to, or the event that a trigger waits for. */
export function subjectOf({ bare, value }: Rule, key: 'action' | 'event'): string {
  return textAt(value, key) ?? bare;
}

export function argumentsOf({ root, rules }: Spec, action: string): string[] {
  const phases = entriesOf(valueAt(root, 'phases')).map(({ value }) => valueAt(value, 'actions', action));
  const declared = rules.actions.filter(({ bare }) => bare === action);
  const amendments = rules.amend.filter((rule) => ['all', action].includes(subjectOf(rule, 'action')));
  const parts = [...phases, ...[...declared, ...amendments].map(({ value }) => value)];
  const rays = within(valueAt(root, 'pieces')).filter(hasShape);
  const isGenerated = rays.some((ray) => (textAt(ray, 'action') ?? 'move') === action);
  return [...(isGenerated ? RAY_ARGUMENTS : []), ...parts.flatMap((part) => keysOf(valueAt(part, 'choose')))];
}

function emittedFields({ root, rules, modules }: Spec, event: string): string[] {
  const trees = [root, ...Object.values(rules).flatMap((section) => section.map(({ value }) => value))];
  return [...trees, ...modules.map(({ setup }) => setup)].flatMap(within).flatMap((node) => {
    const syntax = node.kind === 'scalar' && node.text.startsWith('emit') ? syntaxOf(node.text) : undefined;
    const [name, ...fields] = syntax?.form === 'call' ? syntax.args : [];
    if (name?.form !== 'name' || name.name !== event) return [];
    return fields
      .map((field) => (field.form === 'assign' ? field.target : field))
      .flatMap((field) => (field.form === 'name' ? field.name : []));
  });
}

export function localsOf(spec: Spec, section: Section, rule: Rule): string[] {
  if (section === 'define') return parametersOf(rule);
  if (section === 'actions' || section === 'amend') return argumentsOf(spec, subjectOf(rule, 'action'));
  if (section !== 'on') return section === 'state' ? ['viewer', 'owner'] : [];
  const event = subjectOf(rule, 'event');
  return ['seat', ...(EVENT_FIELDS.get(event) ?? emittedFields(spec, event))];
}
