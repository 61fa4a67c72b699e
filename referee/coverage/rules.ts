/** The rules that coverage counts, each with its place. */
import {
  entriesOf,
  evaluateConstant,
  lineOf,
  valueAt,
  type CheckedGame,
  type Expr,
  type Span,
} from '../../compiler/index.js';
import type { GameDescriptor } from '../../runtime/index.js';
import { ruleOfSite } from './instrument.js';

export interface Place {
  /** A rule's name in the spec, or for a module written by hand the function at fault. */
  readonly rule: string;
  readonly file?: string;
  readonly line?: number;
}

export interface RulePlace extends Place {
  readonly kind: 'action' | 'ray' | 'trigger' | 'phase' | 'ending';
  /** The `use` key of the module that it comes from. */
  readonly module?: string;
}

export function placeAt(rule: string, span: Span): Place {
  return { rule, file: span.file.path, line: lineOf(span) };
}

/** A rule from another file is left out when this spec's parameters have switched it off. */
export function rulesOfSpec(checked: CheckedGame, liveTriggers: ReadonlySet<string>): RulePlace[] {
  const { spec, functions, sites } = checked.ctx;
  const isNever = (test: Expr | undefined): boolean => {
    if (test?.op === 'binary' && test.operator === 'and') return isNever(test.left) || isNever(test.right);
    const value = test && evaluateConstant(test, functions);
    return Array.isArray(value) ? value.length === 0 : value === 0;
  };
  const resultOf = (name: string | undefined): Expr | undefined => {
    const last = name === undefined ? undefined : functions.get(name)?.body.at(-1);
    return last?.op === 'return' ? last.value : undefined;
  };
  const rules: RulePlace[] = [];
  const add = (kind: RulePlace['kind'], rule: string, span: Span | undefined, isLive = true): void => {
    if (!span || (!isLive && span.file.via !== undefined)) return;
    const { module } = span.file;
    rules.push({ kind, ...placeAt(rule, span), ...(module !== undefined && { module }) });
  };
  for (const { about, span, conditions, args, rays } of checked.actions) {
    const needed = args.filter(({ optional, when }) => !optional && !when).map(({ set }) => set);
    add('action', ruleOfSite(about), span, ![...conditions.flat(), ...needed].some(isNever));
    for (const ray of rays) add('ray', ruleOfSite(ray.about), sites.get(ray.about));
  }
  for (const { name, key } of spec.rules.on)
    add('trigger', `on.${name}`, key.span, liveTriggers.has(`on.${name}`));
  for (const { key } of entriesOf(valueAt(spec.root, 'phases'))) add('phase', `phases.${key.text}`, key.span);
  spec.rules.end.forEach(({ name, key }, index) =>
    add('ending', `end.${name}`, key.span, !isNever(resultOf(checked.endings[index].when))),
  );
  return [...new Map(rules.map((place) => [place.rule, place])).values()];
}

/** A loaded game has no lines, and shows no rays or triggers. */
export function rulesOfDescriptor({ actions, names }: GameDescriptor): RulePlace[] {
  return [
    ...[...new Set(actions.map(({ name }) => name))].map(
      (name) => ({ kind: 'action', rule: `actions.${name}` }) as const,
    ),
    ...names.phase.map((name) => ({ kind: 'phase', rule: `phases.${name}` }) as const),
    ...names.ending.map((name) => ({ kind: 'ending', rule: `end.${name}` }) as const),
  ];
}
