/** The variables that get no field of their own: pieces in hand, marks on pieces, and what is left out. */
import type { NotationInfo } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import { checkNode, fixedScope, fixedValues, syntaxOf } from '../expression.js';
import type { StateVariable } from '../model.js';
import { indexedName } from '../variables.js';
import { flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

const SIGNS = '~*!?^\'"#&$';

/** It follows a tile once for each side by which that is turned. */
const TURNED = '>';

export function isOnBoard({ value }: Rule): boolean {
  return get(value, 'mark') !== undefined || flagOf(get(value, 'brackets')) === true;
}

export function isOmitted({ value }: Rule): boolean {
  return flagOf(get(value, 'omitted')) === true;
}

export function checkOmitted(ctx: Context, rules: readonly Rule[]): Pick<NotationInfo, 'omitted'> {
  const omitted = rules.flatMap((rule) => {
    const variable = shownVariable(ctx, rule);
    if (variable?.compared) {
      ctx.fail(
        badValue(
          'A position string cannot omit part of the position.',
          'Give the variable "compared: false".',
        ),
        rule.value.span,
      );
    }
    return variable?.store.name ?? [];
  });
  return omitted.length === 0 ? {} : { omitted };
}

/** What reading a mark writes to its field, or 0 if the spec does not say. */
function meaningOfMark(ctx: Context, { value }: Rule, { store }: StateVariable): number {
  const means = get(value, 'means');
  if (!means) return Number(store.type === 'boolean');
  const meant = checkNode(fixedScope(ctx, 'a mark'), means, { of: store.type });
  return fixedValues(ctx, meant, "A mark's meaning", means.span)?.[0] ?? 0;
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
  const marks: NonNullable<NotationInfo['marks']>[number][] = ctx.tiles
    ? [{ sign: TURNED, field: ctx.tiles.facing.name, value: 1, counts: true }]
    : [];
  const isInSymbol = (sign: string): boolean =>
    ctx.kinds.some(({ symbols }) => symbols.some((symbol) => symbol.includes(sign)));
  for (const rule of rules) {
    const variable = shownVariable(ctx, rule);
    if (!variable) continue;
    const { store, role, dimensions, isSet } = variable;
    const refuse = (problem: string, mend: string): void =>
      void ctx.fail(badValue(problem, mend), rule.value.span);
    const sign = textOf(get(rule.value, 'mark'));
    const value = sign === undefined ? 0 : meaningOfMark(ctx, rule, variable);
    if (sign === undefined) {
      if (store.type !== 'number' || isSet || dimensions.map(({ axis }) => axis).join() !== 'seat,kind')
        refuse('Brackets show a number for each seat and kind.', 'Give the variable "per: [seat, kind]".');
      else if (reserve !== undefined)
        refuse(`The brackets already show ${reserve}.`, 'Remove "brackets" here.');
      else if (isInSymbol('['))
        refuse('A symbol holds "[", which starts the brackets.', 'Change that symbol.');
      else reserve = store.name;
    } else if (role !== 'field' || isSet || value === 0 || flagOf(get(rule.value, 'brackets'))) {
      refuse(
        "A mark shows that a piece's field is set.",
        'Use a variable with "per: piece" and no "brackets". Unless it is a boolean, give its value in "means".',
      );
    } else if (![...SIGNS].includes(sign) || isInSymbol(sign) || marks.some((mark) => mark.sign === sign)) {
      refuse(
        'A mark is one sign that no symbol or other mark uses.',
        `Choose one of ${[...SIGNS].join(' ')}.`,
      );
    } else marks.push({ sign, field: store.name, value });
  }
  return { ...(reserve === undefined ? {} : { reserve }), ...(marks.length === 0 ? {} : { marks }) };
}
