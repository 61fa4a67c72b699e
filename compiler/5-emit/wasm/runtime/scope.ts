import type { Local } from '../low/nodes.js';
import type { Routine } from './syntax.js';
import type { Value } from './values.js';

export interface Named {
  /** Reading it has no effect. */
  readonly value: Value;
  /** Set if it may be assigned to. */
  readonly local?: Local;
}

export class Scope {
  private readonly names = new Map<string, Named>();

  constructor(
    readonly file: string,
    private readonly parent?: Scope,
  ) {}

  inner(): Scope {
    return new Scope(this.file, this);
  }

  add(name: string, named: Named): void {
    this.names.set(name, named);
  }

  find(name: string): Named | undefined {
    return this.names.get(name) ?? this.parent?.find(name);
  }
}

/** A function of the runtime. One that is declared inside another sees only the known values round it. */
export class Closure {
  constructor(
    readonly routine: Routine,
    readonly scope: Scope,
  ) {}
}
