/** The part of TypeScript in which the runtime's inner code is written, as plain data. */

type Node<Op extends string, Fields = unknown> = Readonly<{ op: Op } & Fields>;

export type Term =
  | Node<'literal', { value: number | string | boolean | null }>
  /** `this` is a name too. */
  | Node<'name', { name: string }>
  /** `isOptional` is set all along an optional chain. */
  | Node<'member', { of: Term; name: string; isOptional?: true }>
  | Node<'entry', { of: Term; index: Term }>
  | Node<'call', { callee: Term; args: readonly Term[] }>
  | Node<'new', { name: string; args: readonly Term[] }>
  | Node<'object', { fields: Readonly<Record<string, Term>> }>
  | Node<'not', { value: Term }>
  /** `-x` is `0 - x`, `~x` is `x ^ -1`, a template is a sum, and `===` is `==`. */
  | Node<'binary', { operator: string; left: Term; right: Term }>
  /** `x++` is `x += 1` that gives the old value. */
  | Node<'assign', { target: Term; operator?: string; value: Term; givesOld?: true }>
  | Node<'cond', { test: Term; then: Term; else: Term }>;

export interface Binding {
  readonly name: string;
  readonly isMutable?: true;
  /** Its written type is `Float`. */
  readonly isFloat?: true;
}

export type Step =
  /** A pattern becomes one of these for the whole, and one for each field. */
  | Node<'declare', { binds: Binding; value: Term }>
  | Node<'function', { routine: Routine }>
  | Node<'do', { value: Term }>
  | Node<'block', { body: readonly Step[] }>
  | Node<'if', { test: Term; then: Step; else?: Step }>
  | Node<'loop', { test?: Term; step?: Term; body: Step }>
  | Node<'break' | 'continue'>
  | Node<'return', { value?: Term }>;

/** A function, method or getter. */
export interface Routine {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly params: readonly (Binding & { readonly default?: Term })[];
  /** Its written result type. */
  readonly returns: string;
  /** `@host`: it stays in JavaScript, and the module calls it. `@rare`: it is not inlined. */
  readonly tag?: 'host' | 'rare';
  /** Or else why it is outside the subset, which is an error only if compiled code calls it. */
  readonly body: readonly Step[] | string;
}

export interface ClassSource {
  readonly base?: string;
  readonly fields: Readonly<Record<string, { readonly isReadonly: boolean; readonly type?: string }>>;
  readonly methods: Readonly<Record<string, Routine>>;
  readonly getters: Readonly<Record<string, Routine>>;
}

export type Declared = { readonly routine: Routine } | { readonly constant: Term; readonly file: string };

export interface Sources {
  /** By `file#name`, and what a file exports also by its name alone. */
  readonly names: Readonly<Record<string, Declared>>;
  readonly classes: Readonly<Record<string, ClassSource>>;
}
