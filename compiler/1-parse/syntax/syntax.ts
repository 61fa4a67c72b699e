/** The syntax trees of expressions, statements and paths. Spans point into the YAML file. */
import type { Span } from '../read/tree.js';

type Form<Name extends string, Fields> = Readonly<{ form: Name; span: Span } & Fields>;

export interface Name {
  readonly text: string;
  readonly span: Span;
}

export type SyntaxOperator =
  | ('or' | 'and' | 'where' | 'in' | 'not in' | '..')
  | ('==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%');

export type Syntax =
  | Form<'number', { value: number; isDecimal: boolean }>
  | Form<'string', { value: string }>
  /** Also `true`, `false` and `none`. */
  | Form<'name', { name: string }>
  | Form<'list', { items: readonly Syntax[] }>
  | Form<'unary', { operator: 'not' | '-' | 'highest' | 'lowest'; operand: Syntax }>
  | Form<'binary', { operator: SyntaxOperator; left: Syntax; right: Syntax }>
  | Form<'if', { test: Syntax; then: Syntax; else: Syntax }>
  /** `x in set` as an argument is a plain `binary`, and `x = value` an `assign`. */
  | Form<'call', { callee: Syntax; args: readonly Syntax[] }>
  | Form<'index', { target: Syntax; index: Syntax }>
  /** The name may be a keyword, as in `params.in`. */
  | Form<'member', { target: Syntax; name: Name }>
  | Form<'assign', { operator: '=' | '+=' | '-='; target: Syntax; value: Syntax }>
  | Form<'let', { name: Name; value: Syntax }>
  | Form<'return', { value?: Syntax }>
  /** Its error has been reported. */
  | Form<'broken', unknown>;

export type PathSyntax =
  /** A direction, `ahead`, `take`, or with numbers `turn(-1)` and `leap(1, 2)`. */
  | Form<'word', { name: string; numbers?: readonly number[] }>
  | Form<'test', { test: Syntax }>
  | Form<'sequence' | 'either', { parts: readonly PathSyntax[] }>
  /** `max` is Infinity for `*` and `+`. */
  | Form<'repeat', { body: PathSyntax; min: number; max: number }>
  | Form<'broken', unknown>;

export interface Signature {
  readonly name: Name;
  readonly params: Name[];
}
