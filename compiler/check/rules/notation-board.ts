/** The variables that a position string shows inside its board field: pieces in hand, and marks on pieces. */
import type { NotationInfo } from '../../../runtime/blueprint.js';
import type { Rule } from '../../compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import { fixedScope, syntaxOf } from '../expression.js';
import type { StateVariable } from '../model.js';
import { flagOf, get, scalarsOf, textOf } from '../nodes.js';
import { indexedName } from '../variables.js';

const SIGNS = '~*!?^\'"#&$';

export function isOnBoard({ value }: Rule): boolean {
  return get(value, 'mark') !== undefined || flagOf(get(value, 'brackets')) === true;
}

export function shownVariable(ctx: Context, { key, value }: Rule): StateVariable | undefined {
  const [source] = scalarsOf(get(value, 'variable'));
  if (!source)
    return void ctx.fail(
      badValue('This does not say what to show.', 'Add "variable" with a name.'),
      key.span,
    );
  const variable =
    indexedName(fixedScope(ctx, 'notation'), syntaxOf(ctx, source)).meaning?.variable ??
    (get(value, 'mark') && fieldNamed(ctx, source.text));
  const known = ctx.variables.map(({ store }) => store.name);
  return variable ?? void ctx.failUnknown('variable', source.text, source.span, known);
}

function fieldNamed(ctx: Context, written: string): StateVariable | undefined {
  const rule = ctx.spec.rules.state.find(({ name, bare }) => name === written || bare === written);
  return ctx.variables.find(({ role, store }) => role === 'field' && store.name === rule?.name);
}

export function checkBoardFields(
  ctx: Context,
  rules: readonly Rule[],
): Pick<NotationInfo, 'reserve' | 'marks'> {
  let reserve: string | undefined;
  const marks: { sign: string; field: string }[] = [];
  const isInSymbol = (sign: string): boolean =>
    ctx.kinds.some(({ symbols }) => symbols.some((symbol) => symbol.includes(sign)));
  for (const rule of rules) {
    const variable = shownVariable(ctx, rule);
    if (!variable) continue;
    const { store, role, dimensions, isSet } = variable;
    const refuse = (problem: string, mend: string): void =>
      void ctx.fail(badValue(problem, mend), rule.value.span);
    const sign = textOf(get(rule.value, 'mark'));
    if (sign === undefined) {
      if (store.type !== 'number' || isSet || dimensions.map(({ axis }) => axis).join() !== 'seat,kind')
        refuse('Brackets show a number for each seat and kind.', 'Give the variable "per: [seat, kind]".');
      else if (reserve !== undefined)
        refuse(`The brackets already show ${reserve}.`, 'Remove "brackets" here.');
      else if (isInSymbol('['))
        refuse('A symbol holds "[", which starts the brackets.', 'Change that symbol.');
      else reserve = store.name;
    } else if (role !== 'field' || store.type !== 'boolean' || flagOf(get(rule.value, 'brackets'))) {
      refuse(
        "A mark shows a piece's boolean field.",
        'Use a variable with "per: piece" and "type: boolean", and no "brackets".',
      );
    } else if (![...SIGNS].includes(sign) || isInSymbol(sign) || marks.some((mark) => mark.sign === sign)) {
      refuse(
        'A mark is one sign that no symbol or other mark uses.',
        `Choose one of ${[...SIGNS].join(' ')}.`,
      );
    } else marks.push({ sign, field: store.name });
  }
  return { ...(reserve === undefined ? {} : { reserve }), ...(marks.length === 0 ? {} : { marks }) };
}
