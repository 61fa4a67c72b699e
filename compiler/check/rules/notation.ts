import type { FieldInfo, NotationInfo } from '../../../runtime/blueprint.js';
import type { Rule } from '../../compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import { checkAssignment } from '../assignment.js';
import type { Context } from '../context.js';
import { pictureRows } from '../declare/cell-names.js';
import { fixedScope, syntaxOf } from '../expression.js';
import { entriesOf, get, isDamaged, scalarsOf } from '../nodes.js';
import { indexedName } from '../variables.js';
import { defineCondition, defineProcedure } from './functions.js';

export interface Notation {
  readonly info: NotationInfo;
  /** By letter, functions of `me`. */
  readonly letters: readonly { readonly has: string; readonly set: string }[];
}

export function checkNotation(ctx: Context): Notation {
  const node = get(ctx.spec.root, 'notation');
  const letters: { has: string; set: string }[] = [];
  const fields = new Map<string, FieldInfo>();
  if (ctx.kinds.length > 0) fields.set('board', { form: 'board', name: 'board' });
  fields.set('turn', { form: 'turn', name: 'turn' });
  for (const rule of ctx.spec.rules.fields) {
    const field = checkField(ctx, rule, letters);
    if (field) fields.set(rule.name, field);
  }
  const order = [...new Set([...scalarsOf(get(node, 'order')).map(({ text }) => text), ...fields.keys()])];
  const info = {
    fields: order.map((name): FieldInfo => fields.get(name) ?? { form: 'blank', name }),
    seats: seatWords(ctx),
    rows: pictureRows(ctx),
    symbols: ctx.kinds.map(({ symbols }) => symbols),
  };
  return { info, letters };
}

function seatWords(ctx: Context): string[] {
  const { seat: names } = ctx.names;
  const node = get(get(ctx.spec.root, 'notation'), 'seats');
  const given = scalarsOf(node).map(({ text }) => text);
  if (
    node &&
    !isDamaged(node) &&
    (new Set(given).size !== given.length ||
      given.length < names.length ||
      given.some((word) => !/^[^\s=]+$/.test(word)))
  ) {
    ctx.fail(
      badValue(
        `There must be ${names.length} different words here, one for each seat.`,
        'List one for each, with no space or "=".',
      ),
      node.span,
    );
  }
  if (node) return given.slice(0, names.length);
  const initials = names.map((name) => [...name][0]?.toLowerCase() ?? '');
  return new Set(initials).size === names.length && initials.every((letter) => /\p{L}/u.test(letter))
    ? initials
    : names.map((_, seat) => String(seat));
}

function checkField(
  ctx: Context,
  { name, key, value }: Rule,
  letters: { has: string; set: string }[],
): FieldInfo | undefined {
  const [source] = scalarsOf(get(value, 'variable'));
  if (source) {
    const variable = indexedName(fixedScope(ctx, 'notation'), syntaxOf(ctx, source)).meaning?.variable;
    if (variable) return { form: 'variable', name, variable: variable.store.name };
    return void ctx.failUnknown(
      'variable',
      source.text,
      source.span,
      ctx.variables.map(({ store }) => store.name),
    );
  }
  const flags = entriesOf(get(value, 'letters'));
  if (flags.length === 0 && !isDamaged(value))
    ctx.fail(badValue('A field shows a "variable" or "letters".', 'Add one of them.'), key.span);
  const first = letters.length;
  for (const { key: letter, value: flag } of flags) {
    if (!/^[A-Za-z]$/.test(letter.text))
      ctx.fail(badValue('This must be one letter, from A to Z.', 'Choose a letter.'), letter.span);
    const rule = `notation.${name}.${letter.text}`;
    const { span } = flag;
    const assignment = {
      form: 'assign',
      span,
      operator: '=',
      target: syntaxOf(ctx, flag),
      value: { form: 'name', name: 'true', span },
    } as const;
    letters.push({
      has: defineCondition(ctx, rule, flag) ?? '',
      set: defineProcedure(
        ctx,
        rule,
        span,
        (scope) => checkAssignment({ ...scope, effects: 'real' }, assignment),
        `set_${name}_${letter.text}`,
      ),
    });
  }
  return { form: 'letters', name, letters: flags.map((flag) => flag.key.text.toUpperCase()), first };
}
