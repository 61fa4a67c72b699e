/** The fields of a position string that show flags as letters. */
import type { FieldInfo } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import { constant } from '../../ir/build.js';
import type { Node } from '../../1-parse/read/tree.js';
import { checkAssignment } from '../assignment.js';
import type { Context } from '../context.js';
import { checkNode, syntaxOf } from '../expression.js';
import { withName, type Scope } from '../scope.js';
import { defineProcedure, defineValue } from './functions.js';
import { entriesOf, get, isDamaged } from '../../1-parse/read/nodes.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The functions of `me` that read and set one flag. */
export interface Letter {
  readonly has: string;
  /** Only flags that are never set lack it, and they come last. */
  readonly set?: string;
}

interface Flag {
  readonly letter: string;
  readonly node: Node;
  /** The value of `it`, for the letter of a file. */
  readonly file?: number;
}

export function checkLetters(ctx: Context, { name, key, value }: Rule, letters: Letter[]): FieldInfo {
  const byFile = fileFlags(ctx, get(value, 'files'));
  const named = entriesOf(get(value, 'letters')).map(({ key: letter, value: node }): Flag => {
    if (!/^[A-Za-z]$/.test(letter.text))
      ctx.fail(badValue('This must be one letter, from A to Z.', 'Choose a letter.'), letter.span);
    return { letter: letter.text, node };
  });
  const flags = [...byFile, ...named];
  if (flags.length === 0 && !get(value, 'files') && !isDamaged(value))
    ctx.fail(badValue('A field shows a "variable", "letters" or "files".', 'Add one of them.'), key.span);
  const first = letters.length;
  letters.push(...flags.map((flag) => defineLetter(ctx, name, flag)));
  const field = {
    form: 'letters',
    name,
    letters: flags.map(({ letter }) => letter.toUpperCase()),
    first,
  } as const;
  return byFile.length > 0 ? { ...field, written: byFile.length } : field;
}

/** From the last file to the first. */
function fileFlags(ctx: Context, node: Node | undefined): Flag[] {
  if (!node) return [];
  const { coordinates } = ctx.board.topology;
  const files = [...new Set(Object.hasOwn(coordinates, 'file') ? coordinates.file : [])].sort(
    (a, b) => b - a,
  );
  if (files.length > 0 && files.every((file) => file >= 1 && file <= ALPHABET.length))
    return files.map((file) => ({ letter: ALPHABET[file - 1], node, file }));
  ctx.fail(badValue('Letters by file need a board with 1 to 26 files.', 'Use "letters".'), node.span);
  return [];
}

function defineLetter(ctx: Context, field: string, { letter, node, file }: Flag): Letter {
  const rule = `notation.${field}.${letter}`;
  const { span } = node;
  const bound = (scope: Scope): Scope => (file === undefined ? scope : withName(scope, 'it', constant(file)));
  const assignment = {
    form: 'assign',
    span,
    operator: '=',
    target: syntaxOf(ctx, node),
    value: { form: 'name', name: 'true', span },
  } as const;
  return {
    has: defineValue(ctx, rule, span, (scope) => checkNode(bound(scope), node, 'boolean')),
    set: defineProcedure(
      ctx,
      rule,
      span,
      (scope) => checkAssignment({ ...bound(scope), effects: 'real' }, assignment),
      `set_${field}_${letter}`,
    ),
  };
}
