/** Shares out a CPU profile of a generated engine among the rules that its functions come from. */
import type { Profiler } from 'node:inspector';
import { Code, declarationsIn, positionAt, type EmittedModule, type Span } from '../../compiler/index.js';

export interface Rule {
  /** Its key, as `actions.sow`. */
  readonly rule: string;
  readonly file: string;
  readonly line: number;
}

export interface Cost extends Rule {
  /** The share of the time in the rule itself, with the built-in functions that it calls. */
  readonly own: number;
  /** With the other rules that it calls or sets off too. */
  readonly total: number;
}

/** By the name of each generated function, whose comment ends in the site of its rule. */
export function rulesByFunction(
  modules: readonly EmittedModule[],
  sites: ReadonlyMap<string, Span>,
): Map<string, Rule> {
  const rules = [...sites].map(([site, span]) => {
    const [file, { line }] = [span.file.label, positionAt(span.file, span.start)];
    return { ending: ` ${Code.prose(site)}`, rule: { rule: site.slice(0, site.indexOf(' (')), file, line } };
  });
  const found = new Map<string, Rule>();
  for (const declaration of modules.flatMap(({ groups }) => declarationsIn(groups))) {
    if (declaration.kind !== 'Function') continue;
    const match = rules.find(({ ending }) => ` ${declaration.docs[0]}`.endsWith(ending));
    if (match) found.set(declaration.name, match.rule);
  }
  return found;
}

/** The costliest first. V8 keeps a frame in the profile for each function that it has inlined. */
export function costsOf(
  { nodes }: Pick<Profiler.Profile, 'nodes'>,
  rules: ReadonlyMap<string, Rule>,
): Cost[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map<Rule, { own: number; total: number }>();
  let all = 0;

  function visit(
    { callFrame, hitCount = 0, children = [] }: Profiler.ProfileNode,
    callers: readonly Rule[],
  ): void {
    // An engine in memory has no file, which tells its functions from the runtime's.
    const rule = callFrame.url === '' ? rules.get(callFrame.functionName) : undefined;
    const stack = rule ? [...callers.filter((caller) => caller !== rule), rule] : callers;
    if (!['(idle)', '(program)'].includes(callFrame.functionName)) all += hitCount;
    for (const caller of stack) {
      const { own, total } = samples.get(caller) ?? { own: 0, total: 0 };
      samples.set(caller, { own: own + (caller === stack.at(-1) ? hitCount : 0), total: total + hitCount });
    }
    for (const child of children.flatMap((id) => byId.get(id) ?? [])) visit(child, stack);
  }

  visit(nodes[0], []);
  return [...samples]
    .filter(([, { total }]) => total > 0)
    .map(([rule, { own, total }]) => ({ ...rule, own: own / all, total: total / all }))
    .sort((a, b) => b.own - a.own);
}
