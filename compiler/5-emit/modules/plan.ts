/** Decides which functions each module defines, takes from earlier modules, and hands on. */
import { DEFAULT_RULES } from '../../../runtime/index.js';
import { OPTIONAL_ENTRIES, rootsOf, SHORTCUTS, withAsides } from '../../ir/evaluate.js';
import type { IrFunction, Program, Statement } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';
import { flatten } from '../flatten/index.js';
import { hasEffect } from '../flatten/queries.js';
import { labelConstants } from '../print/labels.js';
import { LAYERS, layersOfEntries, type Entry, type LayerName } from './layers.js';

export interface ModulePlan {
  readonly layer: LayerName;
  readonly functions: readonly IrFunction[];
  readonly imported: readonly IrFunction[];
  readonly exported: IrFunction[];
}

/** Whether an entry point does just what the runtime does without it. */
function isDefault(entry: Entry, { body }: IrFunction): boolean {
  const usual = DEFAULT_RULES[entry] as (() => unknown) | undefined;
  const value = Number(usual?.() ?? 0);
  const isIdle = (statement: Statement): boolean => {
    if (statement.op === 'if')
      return !hasEffect(statement.test) && [...statement.then, ...statement.else].every(isIdle);
    if (statement.op !== 'return') return false;
    return !statement.value || (statement.value.op === 'const' && statement.value.value === value);
  };
  // A function that runs off its end gives 0.
  return usual !== undefined && body.every(isIdle) && (value === 0 || body.at(-1)?.op === 'return');
}

export function planModules(given: Program): ModulePlan[] {
  const program = withAsides(given);
  const roots = rootsOf(program).filter(
    (name) => name !== SHORTCUTS.draw && name !== SHORTCUTS.applyLegalMove,
  );
  const flat = new Map(flatten(program, roots).map((fn) => [fn.name, labelConstants(program, fn)]));
  const layers = layersOfEntries(program.descriptor, flat.has(SHORTCUTS.survey));
  const entries = (Object.keys(layers) as Entry[]).flatMap((entry) => {
    const fn = flat.get(OPTIONAL_ENTRIES[entry as keyof typeof OPTIONAL_ENTRIES] ?? entry);
    return fn && !isDefault(entry, fn) ? [{ fn, layer: layers[entry] }] : [];
  });

  const homes = new Map<IrFunction, ModulePlan>();
  return (Object.keys(LAYERS) as LayerName[]).map((layer) => {
    const plan = { layer, functions: [] as IrFunction[], imported: [] as IrFunction[], exported: [] };
    const addOnce = (all: IrFunction[], fn: IrFunction): unknown => all.includes(fn) || all.push(fn);
    const define = (fn: IrFunction): void => {
      homes.set(fn, plan);
      plan.functions.push(fn);
      forEachNode(fn.body, (node) => node.op === 'call' && need(flat.get(node.name)!));
    };
    const need = (fn: IrFunction): void => {
      const home = homes.get(fn);
      if (!home) return define(fn);
      if (home === plan) return;
      addOnce(plan.imported, fn);
      addOnce(home.exported, fn);
    };
    for (const { fn } of entries.filter((entry) => entry.layer === layer)) {
      if (!homes.has(fn)) define(fn);
      addOnce(homes.get(fn)!.exported, fn);
    }
    return plan;
  });
}
