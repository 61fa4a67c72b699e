/** The low IR: typed trees over one linear memory. The rules and the runtime both become this, and then WebAssembly. */

export type Kind = 'i32' | 'i64' | 'f64';
/** How a number lies in memory. */
export type Element = Kind | 'u8' | 'i8' | 'u16' | 'i16';

/** Its identity is the object. It is set before it is read. */
export interface Local {
  readonly kind: Kind;
  /** It may be set again while it is in scope. */
  readonly isMutable?: boolean;
}

/** What a `break` or a `continue` names its loop by. */
export type Label = object;

type Node<Op extends string, Fields = unknown> = Readonly<{ op: Op; kind: Kind | 'void' } & Fields>;

export type Low =
  | Node<'const', { value: number | bigint }>
  | Node<'get', { local: Local }>
  | Node<'set', { local: Local; value: Low }>
  | Node<'load', { element: Element; address: Low; offset: number }>
  | Node<'store', { element: Element; address: Low; offset: number; value: Low }>
  /** An instruction by its name in the text format, after its operands. */
  | Node<'instruction', { name: string; args: readonly Low[] }>
  | Node<'call', { callee: LowFunction; args: readonly Low[] }>
  /** It has the value of its last item, unless it is `void`. Other values are dropped. */
  | Node<'sequence', { items: readonly Low[] }>
  /** These take any `i32` but 0 as true, short-circuit, and give 0 or 1. */
  | Node<'and' | 'or', { left: Low; right: Low }>
  | Node<'not', { value: Low }>
  | Node<'if', { test: Low; then: Low; else: Low }>
  | Node<'switch', { subject: Low; cases: readonly Case[]; otherwise: Low }>
  /** `step` runs after each round, also after a `continue`. */
  | Node<'loop', { label: Label; test: Low; body: Low; step: Low }>
  | Node<'break' | 'continue', { label: Label }>
  | Node<'return', { value: Low }>
  /** It is never reached, and so may stand for any kind. */
  | Node<'unreachable'>;

export interface Case {
  readonly values: readonly number[];
  readonly body: Low;
}

export interface LowFunction {
  readonly name: string;
  readonly params: readonly Local[];
  result: Kind | 'void';
  /** An import has none. */
  body?: Low;
  /** It seldom runs, so it is not inlined. */
  readonly isRare?: boolean;
}

export function childrenOf(node: Low): readonly Low[] {
  switch (node.op) {
    case 'set':
    case 'not':
    case 'return':
      return [node.value];
    case 'load':
      return [node.address];
    case 'store':
      return [node.address, node.value];
    case 'instruction':
    case 'call':
      return node.args;
    case 'sequence':
      return node.items;
    case 'and':
    case 'or':
      return [node.left, node.right];
    case 'if':
      return [node.test, node.then, node.else];
    case 'switch':
      return [node.subject, node.otherwise, ...node.cases.map(({ body }) => body)];
    case 'loop':
      return [node.test, node.body, node.step];
    default:
      return [];
  }
}
