/** Rewrites a program into the flat part of the IR, which prints as JavaScript one node at a time. */
import { derivedAbout } from '../../ir/about.js';
import { call, declare, local } from '../../ir/build.js';
import type { IrFunction, Program, Statement } from '../../ir/nodes.js';
import { assignedIn, renew } from '../../ir/renew.js';
import { forEachNode, freeVariables } from '../../ir/traverse.js';
import { keyMaker } from '../../4-optimize/analysis/shapes.js';
import type { Flattener } from './flattener.js';
import { Hazards } from './hazards.js';
import { prune } from './prune.js';
import { rewindScratch } from './rewind.js';
import { each, over } from './sets.js';
import { spellOut } from './spell-out.js';
import { flatBlock } from './statements.js';
import { flatValue, guarded, hoist } from './values.js';

/** The flat functions that `roots` need, each before those that it is the first to call. */
export function flatten(program: Program, roots: readonly string[]): IrFunction[] {
  const hazards = new Hazards(program);
  const outlined = new Map<string, IrFunction>();
  const reached = new Map<string, IrFunction>();

  const reach = (name: string): void => {
    if (reached.has(name)) return;
    const flat = outlined.get(name) ?? flattenFunction(program, hazards, name, outlined);
    reached.set(name, flat);
    forEachNode(flat.body, (node) => node.op === 'call' && reach(node.name));
  };
  roots.forEach(reach);
  return rewindScratch([...reached.values()]);
}

const tidy = (body: readonly Statement[]): readonly Statement[] => prune(renew(body));

/** Adds the functions that it splits off to `outlined`. */
function flattenFunction(
  program: Program,
  hazards: Hazards,
  parentName: string,
  outlined: Map<string, IrFunction>,
): IrFunction {
  const parent = program.functions.get(parentName);
  if (!parent) throw new Error(`The IR has no function ${parentName}.`);

  // A definition that is used twice in a rule is split off once.
  const keyOf = keyMaker();
  const namesByKey = new Map<string, string>();
  const flat: Flattener = {
    program,
    hazards,
    block: (statements) => flatBlock(flat, statements),
    value: (expr) => flatValue(flat, expr),
    hoist: (expr) => hoist(flat, expr),
    guarded: (test, then, otherwise = []) => guarded(flat, test, then, otherwise),
    each: (set, consumer) => each(flat, set, consumer),
    over: (set, consumer, work) => over(flat, set, consumer, work),
    outline(role, returns, statements) {
      const body = tidy(statements);
      const params = freeVariables(body);
      const key = keyOf([returns, params.map(({ type, present }) => [type, present]), body], params);
      const twin = namesByKey.get(key);
      if (twin !== undefined) return call(twin, returns, ...params.map(local));
      const stem = `${parentName}_${role}`;
      let name = stem;
      for (let count = 2; outlined.has(name) || program.functions.has(name); count++)
        name = `${stem}_${count}`;
      namesByKey.set(key, name);
      outlined.set(name, { name, params, returns, body, about: derivedAbout('Part of', parent) });
      return call(name, returns, ...params.map(local));
    },
  };

  // An assigned parameter becomes a local, so that a set that the caller passed is never changed.
  const assigned = assignedIn(parent.body);
  const params = parent.params.map((param) => (assigned.has(param) ? { ...param, mutable: false } : param));
  const copies = parent.params.flatMap((param, index) =>
    assigned.has(param) ? [declare(param, local(params[index]))] : [],
  );
  const body = spellOut(program, renew([...copies, ...parent.body]));
  return { ...parent, params, body: tidy(flat.block(body)) };
}
