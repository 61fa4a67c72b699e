/** Rules of a parent that a variant has made wrong without naming them. */
import { parameterMeaning } from '../definitions.js';
import { fixedScope } from '../expression.js';
import { claimsNoWin } from '../rule-facts.js';
import { moduleName } from '../../1-parse/compose/modules.js';
import { drawnTooSoon, emptyArgument } from '../../diagnostics/catalogue/warn.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import { entriesOf, get, hasAny, keysOf, textOf, valueAt } from '../../1-parse/read/nodes.js';
import type { Span } from '../../1-parse/read/tree.js';
import type { Inspection } from './inspection.js';

/** Where the spec itself adds a way to win or lose, by an ending of its own or by a module. */
function newResult({ ctx, own }: Inspection): Span | undefined {
  const { rules, lineage } = ctx.spec;
  const inherited = lineage.slice(0, -1).flatMap((root) => keysOf(valueAt(root, 'use')));
  const decisive = rules.end.filter(({ value }) => get(value, 'when') && !get(value, 'draw'));
  const ending = entriesOf(valueAt(own, 'end')).find(
    ({ key, value }) => hasAny(value, ['win', 'lose']) && decisive.some(({ bare }) => bare === key.text),
  );
  const use = entriesOf(valueAt(own, 'use')).find(
    ({ key }) =>
      !inherited.includes(key.text) && decisive.some(({ module }) => module === moduleName(key.text)),
  );
  return (ending ?? use)?.key.span;
}

/** A new result may make a parent's claim that nobody can win untrue, unless it says what it assumes. */
function warnOfDeadPositions(inspection: Inspection): void {
  const { ctx, own } = inspection;
  const span = newResult(inspection);
  if (!span) return;
  ctx.spec.rules.end.forEach(({ bare, module, value }, index) => {
    const isNamed =
      valueAt(own, 'end', bare) !== undefined ||
      keysOf(valueAt(own, 'use')).some((key) => moduleName(key) === module);
    if (!isNamed && !get(value, 'assumes') && claimsNoWin(ctx, index))
      inspection.warn(drawnTooSoon(bare), span);
  });
}

/** A region that a parent gives to a module may lie off the variant's board. */
function warnOfEmptyArguments(inspection: Inspection): void {
  const { ctx, own } = inspection;
  const topology = own.entries.get('topology')?.key.span;
  if (!topology) return;
  for (const use of ctx.spec.modules) {
    for (const [name, { declared, value }] of use.params) {
      const isRegion = textOf(get(declared, 'type')) === 'set of cell' && !get(declared, 'given');
      if (!isRegion || value.kind !== 'scalar' || value.span.file.module !== undefined) continue;
      const [meaning] = parameterMeaning(fixedScope(ctx, 'use'), use.name, name, value.span);
      const cells = meaning.value && evaluateConstant(meaning.value(), ctx.functions);
      if (Array.isArray(cells) && cells.length === 0 && !/^(none|\[ *\])$/.test(value.text))
        inspection.warn(
          emptyArgument(use.name.replaceAll('_', '-'), name, value.text),
          inspection.isOwn(value.span) ? value.span : topology,
        );
    }
  }
}

export function warnOfInheritance(inspection: Inspection): void {
  warnOfDeadPositions(inspection);
  warnOfEmptyArguments(inspection);
}
