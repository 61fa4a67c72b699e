import { derivedAbout } from '../../ir/about.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { IrFunction, Program, Statement } from '../../ir/nodes.js';
import { renew } from '../../ir/renew.js';
import { Purity } from '../analysis/purity.js';
import { isConstant, rewriteAll } from '../analysis/shapes.js';

/** Adds `applyLegalMove`: copies of `applyMove` and what it calls, without the `ensure` tests that a legal move is known to pass. */
export function skipPassedTests(program: Program): Program {
  const purity = new Purity(program);
  const added: IrFunction[] = [];
  const isRefusal = (it: Statement | undefined): boolean => {
    if (it?.op !== 'if' || it.else.length > 0 || purity.lasts(it.test)) return false;
    const [only, ...others] = it.then;
    return (
      others.length === 0 && only?.op === 'return' && only.value?.op === 'const' && only.value.value !== 0
    );
  };

  function unchecked(name: string): string {
    const fn = program.functions.get(name);
    if (!fn) return name;
    const body = rewriteAll(fn.body, (node) => {
      if (node.op !== 'return' || node.value?.op !== 'call') return undefined;
      const callee = unchecked(node.value.name);
      return callee === node.value.name ? undefined : { ...node, value: { ...node.value, name: callee } };
    });
    const last = body.at(-1);
    let end = body.length - 1;
    if (last?.op === 'return' && last.value && isConstant(last.value, 0))
      while (isRefusal(body[end - 1])) end--;
    if (body === fn.body && end === body.length - 1) return name;
    const copy = name === 'applyMove' ? SHORTCUTS.applyLegalMove : `${name} unchecked`;
    const about = derivedAbout('The version for moves known to be legal of', fn);
    added.push({ ...fn, name: copy, about, body: renew([...body.slice(0, end), ...body.slice(-1)]) });
    return copy;
  }

  unchecked('applyMove');
  return {
    ...program,
    functions: new Map([...program.functions, ...added.map((fn) => [fn.name, fn] as const)]),
  };
}
