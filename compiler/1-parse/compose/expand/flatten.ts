/** Inlines a spec's modules, to make one self-contained spec. */
import { topologyTypes } from '../../../../runtime/index.js';
import { quote } from '../../../diagnostics/wording.js';
import { Reporter } from '../../../diagnostics/reporter.js';
import {
  entriesOf,
  keysOf,
  mapOf,
  textAt,
  textNode,
  valueAt,
  valueOfText,
  without,
  withValueAt,
} from '../../read/nodes.js';
import type { Entry, MapNode, Node } from '../../read/tree.js';
import { validateConfig } from '../../validate/config.js';
import { isEffectMap } from '../../validate/shapes.js';
import { pathOf, SECTIONS } from '../sections.js';
import type { Rule, Section, Spec } from '../spec.js';
import { withLocals, type Setting } from './expression.js';
import { argumentsOf, localsOf, parametersOf } from './locals.js';
import { FlatNames } from './names.js';
import { rewriteTree, rewriteValues } from './tree.js';

export interface Flat {
  readonly root: MapNode;
  /** How the result differs from the spec that it came from. */
  readonly caveats: readonly string[];
}

/** The sections whose names show in states, actions, outcomes and position strings. */
const PUBLIC_SECTIONS: readonly Section[] = ['state', 'actions', 'end', 'dice', 'fields'];

function entry(name: string, value: Node): Entry {
  return { key: textNode(name, value.span), value };
}

function signature(name: string, params: readonly string[]): string {
  return params.length === 0 ? name : `${name}(${params.join(', ')})`;
}

function cellsOf({ root }: Spec): readonly string[] | undefined {
  const node = valueAt(root, 'topology');
  const type = topologyTypes().get(textAt(node, 'type') ?? '');
  const substitute = (text: string): unknown => {
    const value = text.startsWith('params.')
      ? textAt(root, 'params', text.slice('params.'.length))
      : undefined;
    return value === undefined ? undefined : valueOfText(value);
  };
  const config =
    type && node?.kind === 'map' && validateConfig(node, type.schema, substitute, new Reporter());
  try {
    return config ? type.factory(config as never).cells : undefined;
  } catch {
    return undefined;
  }
}

class Flattener {
  readonly caveats = new Set<string>();
  private readonly names: FlatNames;
  private readonly setting: Setting;
  private readonly cells: readonly string[] | undefined;
  /** A cell given to a module is mapped to each seat's frame, and so is a route of that one cell. */
  private readonly routes = new Map<string, Entry>();

  constructor(private readonly spec: Spec) {
    this.names = new FlatNames(spec);
    this.setting = { names: this.names, locals: new Set(['it']) };
    this.cells = cellsOf(spec);
  }

  private framed(cell: string): string | undefined {
    if (!this.cells)
      this.caveats.add(
        'The topology could not be built, so cells given to modules are not mapped to each seat.',
      );
    if (!this.cells?.includes(cell)) return undefined;
    const { span } = this.spec.root;
    const name = (): string => this.names.of({}, `own_${cell.replace(/[^\p{L}\p{N}]/gu, '_')}`);
    const route =
      this.routes.get(cell) ?? entry(name(), { kind: 'list', span, items: [textNode(cell, span)] });
    this.routes.set(cell, route);
    return `${route.key.text}[0]`;
  }

  /** As an expression, since a definition that is a list would be read as effects. */
  private argument(node: Node, type: string, setting: Setting): Node {
    if (node.kind === 'list' && type === 'amounts')
      return textNode(node.items.map((item) => textAt(rewriteTree(item, setting))).join(' + '), node.span);
    if (node.kind === 'list') {
      const items = node.items.map((item) =>
        textAt(this.argument(item, type.replace('set of ', ''), setting)),
      );
      return textNode(`[${items.join(', ')}]`, node.span);
    }
    if (node.kind !== 'scalar') return rewriteTree(node, this.setting);
    const text = (type.endsWith('cell') && this.framed(node.text)) || textAt(rewriteTree(node, setting));
    const isOneValue = type.startsWith('set of') && /^[\p{L}\p{N}_]+$/u.test(node.text);
    return text === node.text && !isOneValue
      ? node
      : textNode(isOneValue ? `set(${text})` : `${text}`, node.span);
  }

  private definition(rule: Rule, name: string): Entry[] {
    const { inherited } = rule;
    const params = parametersOf(rule);
    const own = entry(
      signature(name, params),
      rewriteTree(rule.value, { ...withLocals(this.setting, params), inherited }),
    );
    return inherited && this.names.isRead(inherited)
      ? [own, ...this.definition(inherited, this.names.ofRule(inherited))]
      : [own];
  }

  private rule(section: Section, rule: Rule): Entry[] {
    const name = this.names.ofRule(rule);
    if (section === 'define') return this.definition(rule, name);
    let value = rewriteTree(rule.value, withLocals(this.setting, localsOf(this.spec, section, rule)));
    if (name !== rule.bare && PUBLIC_SECTIONS.includes(section))
      this.caveats.add(`${quote(rule.name)} is now ${quote(name)}.`);
    const subject = section === 'on' ? 'event' : section === 'amend' ? 'action' : undefined;
    if (subject !== undefined && name !== rule.bare && !valueAt(value, subject)) {
      const body =
        value.kind === 'map' && !isEffectMap(value) ? value.entries.values() : [entry('do', value)];
      value = mapOf(value.span, [entry(subject, textNode(rule.bare, value.span)), ...body]);
    }
    return [entry(name, value)];
  }

  /** Parameters and fallbacks, of which one may be the first to read another. */
  private supplied(): Entry[] {
    const written = new Map<object, Entry[]>();
    const framed = (cell: string): string | undefined => this.framed(cell);
    for (let count = -1; count < written.size;) {
      count = written.size;
      for (const { name: module, params, fallbacks } of this.spec.modules) {
        for (const [name, parameter] of params) {
          if (written.has(parameter) || !this.names.isRead(parameter)) continue;
          const given = keysOf(valueAt(parameter.declared, 'given'));
          const setting = { ...withLocals(this.setting, given), framed };
          const value = this.argument(parameter.value, textAt(parameter.declared, 'type') ?? '', setting);
          written.set(parameter, [
            entry(signature(this.names.of(parameter, `${module}_${name}`), given), value),
          ]);
        }
        for (const rule of fallbacks) {
          if (!written.has(rule) && this.names.isRead(rule))
            written.set(rule, this.definition(rule, this.names.ofRule(rule)));
        }
      }
    }
    return [...written.values()].flat();
  }

  private phase(node: Node): Node {
    const action = (value: Node, name: string): Node =>
      rewriteTree(value, withLocals(this.setting, argumentsOf(this.spec, name)));
    return rewriteValues(node, (value, key) =>
      key === 'actions'
        ? rewriteValues(value, action)
        : ['about', 'turn'].includes(key)
          ? value
          : rewriteTree(value, this.setting),
    );
  }

  /** A card's rule is keyed by an event, or by a definition that may have been renamed. */
  private card(node: Node): Node {
    const setting = withLocals(this.setting, ['this', 'seat']);
    if (node.kind !== 'map' || isEffectMap(node)) return rewriteTree(node, setting);
    return rewriteValues(node, (value, sort) => {
      if (sort === 'about' || sort === 'in') return value;
      if (sort === 'do' || sort === 'where') return rewriteTree(value, setting);
      const rules = entriesOf(value).map(({ key, value: body }) => {
        const hooked =
          sort === 'on'
            ? undefined
            : this.spec.rules.define.find(({ name, bare }) => [name, bare].includes(key.text));
        const name = hooked ? this.names.ofRule(hooked) : key.text;
        const locals = hooked
          ? parametersOf(hooked)
          : localsOf(this.spec, 'on', { name, bare: name, key, value: body });
        return entry(name, rewriteTree(body, withLocals(setting, locals)));
      });
      return mapOf(value.span, rules);
    });
  }

  private strategy(node: Node): Node {
    const rewrite = (preference: Node): Node => {
      const [name] = (textAt(preference, 'take') ?? '').trim().split(/\s/);
      const rules = this.spec.rules.actions.filter(
        ({ bare, value }) => (textAt(value, 'as') ?? bare) === name,
      );
      const setting = withLocals(
        this.setting,
        rules.flatMap((rule) => localsOf(this.spec, 'actions', rule)),
      );
      return rewriteValues(preference, (value, key) =>
        key === 'take' ? value : rewriteTree(value, setting),
      );
    };
    return node.kind === 'list' ? { ...node, items: node.items.map(rewrite) } : node;
  }

  /** The parts of the root that hold expressions but are not rules. */
  private table(): MapNode {
    const rewrite = (node: Node): Node => rewriteTree(node, this.setting);
    return rewriteValues(without(this.spec.root, ['use']), (value, key) => {
      if (key === 'cards') return rewriteValues(value, (entry) => this.card(entry));
      if (key === 'strategies') return rewriteValues(value, (list) => this.strategy(list));
      if (key === 'phases') return rewriteValues(value, (phase) => this.phase(phase));
      if (key === 'pieces' || key === 'zones') return rewriteValues(value, rewrite);
      return ['score', 'bot', 'setup', 'cells'].includes(key) ? rewrite(value) : value;
    }) as MapNode;
  }

  /** Each module's setup is an item of its own, so that its `let` names stay its own. */
  private withSetup(root: MapNode): MapNode {
    const parts = this.spec.modules.flatMap(({ setup }) => (setup ? [rewriteTree(setup, this.setting)] : []));
    if (parts.length === 0 || valueAt(root, 'setup', 'position')) return root;
    const own = valueAt(root, 'setup', 'do');
    const items = [...parts, ...(own?.kind === 'list' ? own.items : own ? [own] : [])];
    return withValueAt(root, ['setup', 'do'], { kind: 'list', span: parts[0].span, items });
  }

  /** Costs are paid from the first variable that fits, and the spec's own must stay ahead of the modules'. */
  private rulesOf(section: Section): readonly Rule[] {
    const { rules, root } = this.spec;
    if (section !== 'state' || !valueAt(root, 'names')) return rules[section];
    return rules.state.toSorted((a, b) => Number(a.module !== undefined) - Number(b.module !== undefined));
  }

  flatten(): MapNode {
    let root = this.withSetup(this.table());
    const sections = new Map(
      SECTIONS.map((section) => [section, this.rulesOf(section).flatMap((rule) => this.rule(section, rule))]),
    );
    sections.get('define')?.unshift(...this.supplied());
    sections.get('routes')?.push(...this.routes.values());
    for (const [section, entries] of sections) {
      if (entries.length > 0)
        root = withValueAt(root, pathOf(section), mapOf({ ...root.span, end: root.span.start }, entries));
    }
    return root;
  }
}

export function flatten(spec: Spec): Flat {
  const flattener = new Flattener(spec);
  return { root: flattener.flatten(), caveats: [...flattener.caveats] };
}
