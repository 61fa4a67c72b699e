/** Hands out JavaScript names that are made from a spec's names and clash with nothing. */
import { Code } from './code.js';

const RESERVED = `
  any arguments as asserts async await boolean break case catch class const continue debugger declare default delete
  do else enum eval export exports extends false finally for function globalThis if implements import in instanceof
  interface let module namespace never new null number object package private protected public require return
  satisfies static string super switch symbol this throw true try type typeof undefined unknown using var void while
  with yield Infinity Math NaN Number
`
  .trim()
  .split(/\s+/);

function wordsOf(name: string): string[] {
  return name.split(/(?:[^\p{L}\p{N}\p{M}]|\P{ID_Continue})+/u).filter((word) => word !== '');
}

const startsName = (text: string): boolean => /^\p{ID_Start}/u.test(text);

function camelCase(name: string): string {
  const joined = wordsOf(name)
    .map((word, index) =>
      word.replace(/^./u, (first) => (index > 0 ? first.toUpperCase() : first.toLowerCase())),
    )
    .join('');
  return startsName(joined) ? joined : `value${joined}`;
}

function upperSnakeCase(name: string): string {
  const joined = wordsOf(name).join('_').toUpperCase();
  return startsName(joined) ? joined : `VALUE_${joined}`;
}

export class Scope {
  private constructor(
    private readonly own: Set<string>,
    /** Every name of the module, at any depth. */
    private readonly everywhere: Set<string>,
    private readonly parent?: Scope,
  ) {}

  static ofModule(taken: readonly string[]): Scope {
    return new Scope(new Set([...RESERVED, ...taken]), new Set([...RESERVED, ...taken]));
  }

  inner(): Scope {
    return new Scope(new Set(), this.everywhere, this);
  }

  variable(name: string): Code {
    return this.take(camelCase(name), '');
  }

  /** A name for a parameter that nothing reads. */
  unused(name: string): Code {
    return this.take(`_${camelCase(name)}`, '');
  }

  constant(name: string): Code {
    return this.take(upperSnakeCase(name), '_');
  }

  private take(stem: string, separator: string): Code {
    let name = stem;
    const joint = /\d$/.test(stem) ? '_' : separator;
    for (let count = 2; this.isTaken(name); count++) name = `${stem}${joint}${count}`;
    this.own.add(name);
    this.everywhere.add(name);
    return Code.name(name);
  }

  /** The module may gain a name after a function has been printed, and no local there may hide it. */
  private isTaken(name: string): boolean {
    return this.parent ? this.sees(name) : this.everywhere.has(name);
  }

  private sees(name: string): boolean {
    return this.own.has(name) || (this.parent?.sees(name) ?? false);
  }
}
