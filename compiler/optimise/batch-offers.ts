import {
  and,
  call,
  constant,
  declare,
  FALSE,
  isPresent,
  local,
  native,
  not,
  run,
  runNative,
  TRUE,
  when,
} from '../kernel/build.js';
import { SHORTCUTS } from '../kernel/evaluate.js';
import type { AnyNode, Branch, Expr, KernelFunction, Program, Statement } from '../kernel/nodes.js';
import { forEachNode, mapChildren, mapList, some, substitute } from '../kernel/traverse.js';
import { originsOf } from '../paths/analyse.js';
import { expandWalk, mayRepeatCell } from '../paths/expand.js';
import { isAtom, isEveryCell, isVariable, keyMaker, mapFunctions, type NodeOf } from './analysis/shapes.js';
import { doubtOf } from './lanes/doubts.js';
import { Lanes } from './lanes/lanes.js';
import { LaneRunner, progressionOf } from './lanes/offers.js';
import { firstCellsOf, headingsOf, MOST_WORDS_FOR_A_PIECE, reachOf, slideOf } from './lanes/slides.js';
import { Terrain, unfit } from './lanes/terrain.js';
import { hasAny, intersection, union } from './lanes/words.js';

/** With more ways to move than this, a kind is better taken piece by piece, unless it makes up most of the game. */
const MOST_ROUTES = { usually: 4, withFewKinds: 8 } as const;
/** From here on, drawing from a list of the empty cells beats counting their words. */
const FEWEST_WORDS_FOR_A_LIST = 3;
/** With this many rays, it pays to see first whether a piece is hemmed in. */
const FEWEST_RAYS_FOR_A_GLANCE = 4;

const isOffer = (node: AnyNode): node is NodeOf<'native'> => node.op === 'native' && node.name === 'offer';
const isBatched = (node: AnyNode): boolean =>
  node.op === 'native' && (node.name === 'offerBatch' || node.name === 'offerEmpties');

/**
 * Turns loops that only offer moves, or only look for one, into work on whole words of cells. The moves come as
 * batches, each with the bits that `needs_probe` would pick, so most are counted or passed over without being listed.
 */
export function batchOffers(program: Program): Program {
  const terrain = new Terrain(program);
  const batched = mapFunctions(program, (fn) => {
    const batcher = new Batcher(terrain, fn);
    return { ...fn, body: mapList(fn.body, (node) => batcher.visit(node)) as readonly Statement[] };
  });
  const bodies = [...batched.functions.values()].flatMap(({ body }) => body);
  if (!some(bodies, isBatched)) return terrain.withSets(batched);
  const { blueprint } = batched;
  const listsEmpties = some(bodies, (node) => node.op === 'native' && node.name === 'offerEmpties');
  return terrain.withSets({
    ...batched,
    functions: withShortcuts(batched.functions),
    blueprint: listsEmpties ? { ...blueprint, indexes: { ...blueprint.indexes, empties: true } } : blueprint,
  });
}

class Batcher {
  constructor(
    private readonly terrain: Terrain,
    private readonly fn: KernelFunction,
  ) {}

  visit(node: AnyNode): AnyNode | AnyNode[] {
    if ('type' in node) return node;
    const isLoop = (node.op === 'for' || node.op === 'rays') && this.isOrderless(node);
    const changed = isLoop ? (node.op === 'for' ? this.loop(node) : this.rays(node)) : undefined;
    return changed ?? mapChildren(node, (child) => this.visit(child));
  }

  /** Either it offers, or it returns one constant. Converting it finds out whether it does anything else. */
  private isOrderless(loop: Statement): boolean {
    const results: (Expr | undefined)[] = [];
    forEachNode(loop, (node) => node.op === 'return' && results.push(node.value));
    if (some(loop, isOffer)) return results.length === 0;
    const keyOf = keyMaker();
    return results.length > 0 && results.every((it) => it?.op === 'const' && keyOf(it) === keyOf(results[0]));
  }

  private loop(loop: NodeOf<'for'>): Statement[] | undefined {
    const { terrain } = this;
    if (loop.binds.type !== 'cell') return undefined;
    const listed =
      terrain.rows.words >= FEWEST_WORDS_FOR_A_LIST && terrain.attempt(loop, (it) => this.empties(it));
    if (listed) return listed;
    if (!terrain.isSmall || !terrain.isWide(loop.set)) return undefined;
    const routes = this.routesIn(loop.body);
    const limit = terrain.program.blueprint.names.kind.length <= 2 ? 'withFewKinds' : 'usually';
    if (routes > MOST_ROUTES[limit]) return undefined;
    return terrain.attempt(loop, ({ binds, set, body }) =>
      this.inLanes((lanes, runner) => {
        const own = substitute(body, new Map([[binds, lanes.lane]]));
        if (routes > 0) runner.runIfAny(own, lanes.members(set));
        else runner.run(own, lanes.members(set));
      }),
    );
  }

  private routesIn(body: readonly Statement[]): number {
    let routes = 0;
    forEachNode(body, (node) => {
      if (node.op !== 'branch') return;
      const isBounded = !some(node.path, (part) => part.op === 'repeat');
      const origins = isBounded ? originsOf(this.terrain.program, node.path).flat() : undefined;
      routes += origins?.reduce((most, cells) => Math.max(most, cells.length), 0) ?? Infinity;
    });
    return routes;
  }

  private empties({ binds, set, body: [only, ...others] }: NodeOf<'for'>): Statement[] {
    const isEmpty = (test: Expr, filter: NodeOf<'filter'>): boolean =>
      test.op === 'is' && test.what === 'empty' && isVariable(test.cell, filter.binds);
    if (set.op !== 'filter' || !isEveryCell(set.set) || !isEmpty(set.test, set)) return unfit();
    if (others.length > 0 || only.op !== 'do' || !isOffer(only.value)) return unfit();
    const { terrain } = this;
    const lanes = new Lanes(terrain, this.fn.name);
    const [move] = substitute(only.value.args, new Map([[binds, lanes.lane]]));
    const { base, stride } = progressionOf(lanes, move, terrain.cells);
    const [doubts] = lanes.where(this.doubtOf(move, FALSE), terrain.cells);
    if (stride === 0 || doubts.op !== 'const') return unfit();
    return [runNative('offerEmpties', base, constant(stride), doubts)];
  }

  /** The moves of one piece. */
  private rays(rays: NodeOf<'rays'>): Statement[] | undefined {
    const { terrain } = this;
    const { start, frame, branches } = rays;
    const paths = branches.map(({ path }) => path);
    if (terrain.rows.words > MOST_WORDS_FOR_A_PIECE || mayRepeatCell(terrain.program, paths))
      return undefined;
    if (!isAtom(start) || !isAtom(frame)) return undefined;
    return branches.flatMap((branch) => {
      const alone = { ...rays, branches: [branch] };
      if (slideOf(branch.path)) return terrain.attempt(alone, (it) => this.slide(it)) ?? alone;
      if (some(branch.path, (part) => part.op === 'turn' || part.op === 'repeat')) return alone;
      const loops = expandWalk(terrain.program, { path: branch.path, start, frame }, (cell) =>
        bodyAt(branch, cell),
      );
      return loops.flatMap((statement) => this.visit(statement) as Statement | Statement[]);
    });
  }

  private slide({ start, frame, branches: [branch] }: NodeOf<'rays'>): Statement[] {
    const slide = slideOf(branch.path) ?? unfit();
    const statements = this.inLanes((lanes, runner) => {
      const { terrain, block } = lanes;
      const headings = headingsOf(terrain, slide, frame);
      const open = lanes.passing(slide.open.binds, slide.open.test);
      const landings = slide.after.map(({ binds, test }) => lanes.passing(binds, test));
      const offer = (): void =>
        runner.run(
          bodyAt(branch, lanes.lane),
          landings.reduce(intersection, reachOf(lanes, headings, start, open)),
        );
      if (headings.length < FEWEST_RAYS_FOR_A_GLANCE || landings.length === 0) return offer();
      const ways = intersection(
        firstCellsOf(terrain, headings, start),
        union(open, landings.reduce(intersection)),
      );
      block.add(when(hasAny(ways), lanes.nested(offer)[0].statements));
    });
    const origins = slide.before.map(({ binds, test }) => substitute([test], new Map([[binds, start]]))[0]);
    return [when(and(isPresent(start), ...origins), statements)];
  }

  private inLanes(work: (lanes: Lanes, runner: LaneRunner) => void): Statement[] {
    const lanes = new Lanes(this.terrain, this.fn.name);
    work(lanes, new LaneRunner(lanes, (move) => this.doubtOf(move, TRUE)));
    return lanes.block.statements;
  }

  /** A function that offers moves takes the acting seat first. */
  private doubtOf(move: Expr, watching: Expr): Expr {
    const [me] = this.fn.params;
    return me?.type === 'seat' ? doubtOf(this.terrain.program, local(me), move, watching) : TRUE;
  }
}

const bodyAt = ({ binds, body }: Branch, cell: Expr): Statement[] =>
  substitute(body, new Map([[binds, cell]]));

/** Splits `propose` and `sift`, so that the guards are watched before the moves are gathered. */
function withShortcuts(original: Program['functions']): Program['functions'] {
  const functions = new Map(original);
  const [propose, sift] = [functions.get('propose'), functions.get('sift')];
  if (!propose || !sift) return functions;
  const own = ({ params }: KernelFunction): KernelFunction['params'] => params.map((param) => ({ ...param }));
  const gathering = (params: KernelFunction['params']): Statement =>
    run(call(SHORTCUTS.gather, 'void', ...params.map(local)));
  const [listing, surveying] = [own(propose), own(propose)];
  const start = { name: 'start', type: 'number' } as const;
  const [me, first] = sift.params;
  const sifting = substitute(
    sift.body,
    new Map([
      [me, local(surveying[0])],
      [first, local(start)],
    ]),
  );
  const watching = sifting.find(
    (it): it is NodeOf<'declare'> =>
      it.op === 'declare' && it.value.op === 'call' && it.value.name === 'prepare_probes',
  );
  const survey =
    sifting.length === 0
      ? [gathering(surveying), runNative('listDoubts', TRUE)]
      : [
          declare(start, native('offered', 'number')),
          ...(watching ? [watching] : []),
          // With no guard watched, every move is in doubt.
          when(watching ? not(local(watching.binds)) : TRUE, [runNative('onlyCount', FALSE)]),
          gathering(surveying),
          runNative('listDoubts', watching ? local(watching.binds) : FALSE),
          ...sifting.filter((statement) => statement !== watching),
        ];
  return functions
    .set(SHORTCUTS.gather, {
      ...propose,
      name: SHORTCUTS.gather,
      about: `${propose.about} Some wait in batches.`,
    })
    .set('propose', { ...propose, params: listing, body: [gathering(listing), runNative('listBatches')] })
    .set(SHORTCUTS.survey, {
      name: SHORTCUTS.survey,
      params: surveying,
      returns: 'void',
      body: survey,
      about: 'Offers the legal moves of one tier, and tries only those in doubt.',
    });
}
