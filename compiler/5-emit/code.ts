/** The one quoting layer. Text from a spec becomes code only as a string literal, a comment or a checked name. */

const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
/** Controls, line separators, invisible marks such as those that reorder text, and lone surrogates. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

export type Part = Code | string | number | boolean | null;

export class Code {
  private constructor(private readonly text: string) {}

  /** A template tag. Every part that is not code already goes in as a literal. */
  static of(this: void, strings: TemplateStringsArray, ...parts: readonly Part[]): Code {
    return new Code(
      parts.reduce<string>((text, part, index) => text + textOf(part) + strings[index + 1], strings[0]),
    );
  }

  static join(parts: readonly Part[], separator: Code): Code {
    return new Code(parts.map(textOf).join(separator.text));
  }

  static name(name: string): Code {
    if (!IDENTIFIER.test(name)) throw new Error(`${quote(name)} cannot be a name in generated code.`);
    return new Code(name);
  }

  static hexadecimal(value: number): Code {
    return new Code(`0x${value.toString(16)}`);
  }

  /** Words that are safe inside any comment, and that no tool takes for a directive. */
  static prose(words: string): Code {
    const safe = words.replace(UNSAFE, ' ').replaceAll('*/', '* /').replaceAll('<', '‹');
    return new Code(safe.replace(/^[\s@#/*]+/, ''));
  }

  toString(): string {
    return this.text;
  }
}

export const code = Code.of;
export const NOTHING = code``;

/** Marks text that only TypeScript reads. The marks are of the characters that a spec's text can never bring. */
export const typeOnly = (text: Code): Code => code`\u2066${text}\u2069`;
export const markAsType = (printed: string): string => `\u2066${printed}\u2069`;
/** A named constant. JavaScript that nobody reads gets the bare value, since V8 inlines functions by the size of their bytecode. */
export const nameOrValue = (name: Code, value: number): Code => code`${typeOnly(name)}\u2067${value}\u2068`;
export const asTypeScript = (text: string): string =>
  text.replace(/\u2067[^\u2068]*\u2068|[\u2066\u2069]/g, '');
export const asJavaScript = (text: string): string =>
  text.replace(/\u2066[^\u2069]*\u2069|[\u2067\u2068]/g, '');

/** An entry of an array, which is never out of bounds. The `!` says so to `noUncheckedIndexedAccess`. */
export const entryOf = (array: Code, index: Part): Code => code`${array}[${index}]${typeOnly(code`!`)}`;

/** A call that a bundler may drop if nothing uses its result. */
export const pure = (call: Code): Code => code`/* @__PURE__ */ ${call}`;

export const list = (parts: readonly Part[]): Code => Code.join(parts, code`, `);
export const lines = (parts: readonly Code[]): Code => Code.join(parts, code`\n`);

/** A property's name in a type, or in an object if it is not `__proto__`. */
export const propertyName = (name: string): Code =>
  /^[A-Za-z_]\w*$/.test(name) ? Code.name(name) : code`${name}`;

/** Only a computed `__proto__` makes a property. Any other spelling sets the prototype. */
export const literalKey = (key: string): Code => (key === '__proto__' ? code`[${key}]` : propertyName(key));

/** Plain data as an expression. */
export function literal(data: unknown): Code {
  if (Array.isArray(data)) return code`[${list(data.map(literal))}]`;
  if (typeof data !== 'object' || data === null) return code`${data as Part}`;
  const properties = Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => code`${literalKey(key)}: ${literal(value)}`);
  return code`{ ${list(properties)} }`;
}

function textOf(part: Part): string {
  return typeof part === 'string' ? quote(part) : String(part);
}

/** Also escapes what would end a script element, and the start of a comment, which ts-morph sees even in a string. */
function quote(text: string): string {
  return JSON.stringify(text)
    .replace(UNSAFE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .replace(/<(?=[/!])/g, '\\x3c')
    .replace(/\/(?=\*)/g, '\\x2f');
}
