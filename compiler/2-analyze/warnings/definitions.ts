import type { Rule } from '../../1-parse/compose/spec.js';
import { repeatsMerge, unusedDefinition } from '../../diagnostics/catalogue/warn.js';
import type { Inspection } from './inspection.js';
import { mergingSetsIn } from '../mentions.js';

/** A definition is used if a rule, or a definition that is used, names it. */
export function warnOfDefinitions(inspection: Inspection): void {
  const own = new Set(inspection.ctx.spec.rules.define.filter(({ key }) => inspection.isOwn(key.span)));
  const used = new Set<Rule>();
  const callees = new Map<Rule, Set<Rule>>();
  for (const { origin, scope } of inspection.mentions) {
    if (origin?.sort !== 'rule' || !own.has(origin.rule)) continue;
    const caller = scope.body.definition;
    if (caller && own.has(caller))
      callees.set(caller, (callees.get(caller) ?? new Set<Rule>()).add(origin.rule));
    else used.add(origin.rule);
  }
  for (const rule of used) for (const callee of callees.get(rule) ?? []) used.add(callee);
  for (const { bare, key } of [...own].filter((rule) => !used.has(rule)))
    inspection.warnOfIdle('define', bare, key.span, unusedDefinition(bare));
}

export function warnOfSets(inspection: Inspection): void {
  for (const span of mergingSetsIn(inspection.ctx).values()) inspection.warn(repeatsMerge(), span);
}
