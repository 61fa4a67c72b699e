import type { FieldInfo, NotationInfo } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import { pictureRows } from '../declare/cell-names.js';
import { checkAlgebraic } from './notation-algebraic.js';
import { checkBoardFields, checkOmitted, isOmitted, isOnBoard, shownVariable } from './notation-board.js';
import { checkCounts } from './notation-counts.js';
import { checkDialect } from './notation-dialects.js';
import { checkLetters, type Letter } from './notation-letters.js';
import { entriesOf, flagOf, get, isDamaged, scalarsOf } from '../../1-parse/read/nodes.js';

export interface Notation {
  readonly info: NotationInfo;
  /** By letter, functions of `me`. */
  readonly letters: readonly Letter[];
}

export function checkNotation(ctx: Context): Notation {
  const node = get(ctx.spec.root, 'notation');
  const letters: Letter[] = [];
  const fields = new Map<string, readonly FieldInfo[]>();
  if (ctx.kinds.length > 0) fields.set('board', [{ form: 'board', name: 'board' }]);
  fields.set('turn', [{ form: 'turn', name: 'turn' }]);
  const [onBoard, apart] = [true, false].map((wanted) =>
    ctx.spec.rules.fields.filter((rule) => !isOmitted(rule) && isOnBoard(rule) === wanted),
  );
  for (const rule of apart) fields.set(rule.name, checkField(ctx, rule, letters));
  const order = [...new Set([...scalarsOf(get(node, 'order')).map(({ text }) => text), ...fields.keys()])];
  const algebraic = get(node, 'algebraic');
  const inBrackets = onBoard.find(({ value }) => flagOf(get(value, 'brackets')))?.name;
  const dialects = entriesOf(get(node, 'dialects')).map((entry) =>
    checkDialect(ctx, entry, fields, inBrackets),
  );
  const info = {
    fields: order.flatMap((name): readonly FieldInfo[] => fields.get(name) ?? [{ form: 'blank', name }]),
    seats: seatWords(ctx),
    rows: pictureRows(ctx),
    symbols: ctx.kinds.map(({ symbols }) => symbols),
    ...checkBoardFields(ctx, onBoard),
    ...checkOmitted(ctx, ctx.spec.rules.fields.filter(isOmitted)),
    ...(algebraic && { algebraic: checkAlgebraic(ctx, algebraic, letters) }),
    ...(dialects.length > 0 && { dialects }),
  };
  return { info, letters };
}

function seatWords(ctx: Context): string[] {
  const { seat: names } = ctx.names;
  const written = get(get(ctx.spec.root, 'notation'), 'seats');
  const given = scalarsOf(written).map(({ text }) => text);
  // A child with more seats than its parent has outgrown the parent's words.
  const isOutgrown = written?.span.file.via !== undefined && given.length < names.length;
  const node = isOutgrown ? undefined : written;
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

function checkField(ctx: Context, rule: Rule, letters: Letter[]): FieldInfo[] {
  if (get(rule.value, 'counts')) return checkCounts(ctx, rule);
  if (!get(rule.value, 'variable')) return [checkLetters(ctx, rule, letters)];
  const variable = shownVariable(ctx, rule);
  return variable ? [{ form: 'variable', name: rule.name, variable: variable.store.name }] : [];
}
