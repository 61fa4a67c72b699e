import { derivedAbout } from '../../ir/about.js';
import { call, local } from '../../ir/build.js';
import type { Expr, IrFunction, Program, Statement, Type } from '../../ir/nodes.js';
import { freeVariables, substitute } from '../../ir/traverse.js';
import { ownParameters } from '../simplify/inline-calls.js';
import { freshName } from './shapes.js';

/** The functions that a pass makes of statements, so that they can stand in an expression. */
export class Outlines {
  private readonly added = new Map<string, IrFunction>();

  constructor(private readonly program: Program) {}

  /** The statements must assign only their own variables. */
  call(parent: IrFunction, suffix: string, returns: Type, body: readonly Statement[]): Expr {
    const free = freeVariables(body);
    const [params, locals] = ownParameters(free.map((variable) => ({ ...variable, mutable: false })));
    const values = new Map([...locals.values()].map((value, i) => [free[i], value]));
    const name = freshName(`${parent.name}_${suffix}`, {
      has: (it) => this.program.functions.has(it) || this.added.has(it),
    });
    const about = derivedAbout('Part of', parent);
    this.added.set(name, { name, params, returns, body: substitute(body, values), about });
    return call(name, returns, ...free.map(local));
  }

  addedTo(program: Program): Program {
    return { ...program, functions: new Map([...program.functions, ...this.added]) };
  }
}
