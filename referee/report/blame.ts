import { parseSite, type Action } from '../../runtime/index.js';
import type { Culprit } from '../checks/fault.js';
import { ruleOfSite } from '../coverage/instrument.js';
import { placeAt, type Place } from '../coverage/rules.js';
import type { Subject } from '../subject.js';

/** The rule behind an action. Where several share its name, those of the phase that take its arguments come first. */
export function placeOfAction(
  { checked, engine }: Subject,
  action: Action | undefined,
  phase: string | null,
): Place | undefined {
  if (!checked || !action)
    return action && engine.isCompiled ? { rule: `actions.${action.name}` } : undefined;
  const phaseId = checked.ctx.idOf('phase', phase ?? '');
  const named = checked.actions.filter(({ publicName }) => publicName === action.name);
  const fitting = named.filter(
    (rule) =>
      (rule.phase === 0 || rule.phase === phaseId) &&
      Object.keys(action.args).every((key) => rule.args.some(({ variable }) => variable.name === key)),
  );
  const rule = fitting.find(({ name }) => name === action.name) ?? fitting.at(0) ?? named.at(0);
  return rule && placeAt(ruleOfSite(rule.about), rule.span);
}

function placeOfRule({ checked, engine, rules }: Subject, rule: string): Place | undefined {
  const span = checked?.ctx.sites.get(rule) ?? checked?.ctx.spec.root.entries.get(rule)?.key.span;
  if (span) return placeAt(ruleOfSite(rule), span);
  const location = parseSite(rule);
  if (location.file !== undefined) return location;
  // A section that only modules fill, such as `end`, stands for the first of its rules.
  const known = rules.find((place) => place.rule === rule || place.rule.startsWith(`${rule}.`));
  if (checked) return known && { rule: known.rule, file: known.file, line: known.line };
  return engine.isCompiled ? { rule } : undefined;
}

/** The rule that a fault names, or else the action that it came with, or else the function that it showed in. */
export function blameOf(subject: Subject, { rule, action, call }: Culprit, phase: string | null): Place {
  const place =
    (rule === undefined ? undefined : placeOfRule(subject, rule)) ?? placeOfAction(subject, action, phase);
  if (place || !subject.checked) return place ?? { rule: call };
  const { root } = subject.checked.ctx.spec;
  const key = ['phases', 'actions', 'pieces'].find((name) => root.entries.has(name)) ?? call;
  return placeAt(key, root.entries.get(key)?.key.span ?? root.span);
}
