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
} from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { AnyNode, Branch, Expr, IrFunction, Program, Statement } from '../../ir/nodes.js';
import { forEachNode, mapChildren, mapList, some, substitute } from '../../ir/traverse.js';
import { originsOf } from '../../ir/paths/analyse.js';
import { expandWalk, mayRepeatCell } from '../../ir/paths/expand.js';
import { isAtom, isEveryCell, isVariable, keyMaker, mapFunctions, type NodeOf } from '../analysis/shapes.js';
import { legalityTestOf } from './build/legality-tests.js';
import { BitboardBuilder } from './build/builder.js';
import { LaneRunner, progressionOf } from './build/moves.js';
import { firstCellsOf, headingsOf, MOST_WORDS_FOR_A_PIECE, reachOf, slideOf } from './build/slides.js';
import { Terrain, unfit } from './build/terrain.js';
import { hasAny, intersection, union } from './build/words.js';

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
  const { descriptor } = batched;
  const listsEmpties = some(bodies, (node) => node.op === 'native' && node.name === 'offerEmpties');
  return terrain.withSets({
    ...batched,
    functions: withShortcuts(batched.functions),
    descriptor: listsEmpties
      ? { ...descriptor, indexes: { ...descriptor.indexes, empties: true } }
      : descriptor,
  });
}

class Batcher {
  constructor(
    private readonly terrain: Terrain,
    private readonly fn: IrFunction,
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
    const limit = terrain.program.descriptor.names.kind.length <= 2 ? 'withFewKinds' : 'usually';
    if (routes > MOST_ROUTES[limit]) return undefined;
    return terrain.attempt(loop, ({ binds, set, body }) =>
      this.asBitboards((builder, runner) => {
        const own = substitute(body, new Map([[binds, builder.lane]]));
        if (routes > 0) runner.runIfAny(own, builder.members(set));
        else runner.run(own, builder.members(set));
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
    const builder = new BitboardBuilder(terrain, this.fn.name);
    const [move] = substitute(only.value.args, new Map([[binds, builder.lane]]));
    const { base, stride } = progressionOf(builder, move, terrain.cells);
    const [doubts] = builder.where(this.legalityTestOf(move, FALSE), terrain.cells);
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
    const statements = this.asBitboards((builder, runner) => {
      const { terrain, block } = builder;
      const headings = headingsOf(terrain, slide, frame);
      const open = builder.passing(slide.open.binds, slide.open.test);
      const landings = slide.after.map(({ binds, test }) => builder.passing(binds, test));
      const offer = (): void =>
        runner.run(
          bodyAt(branch, builder.lane),
          landings.reduce(intersection, reachOf(builder, headings, start, open)),
        );
      if (headings.length < FEWEST_RAYS_FOR_A_GLANCE || landings.length === 0) return offer();
      const ways = intersection(
        firstCellsOf(terrain, headings, start),
        union(open, landings.reduce(intersection)),
      );
      block.add(when(hasAny(ways), builder.nested(offer)[0].statements));
    });
    const origins = slide.before.map(({ binds, test }) => substitute([test], new Map([[binds, start]]))[0]);
    return [when(and(isPresent(start), ...origins), statements)];
  }

  private asBitboards(work: (builder: BitboardBuilder, runner: LaneRunner) => void): Statement[] {
    const builder = new BitboardBuilder(this.terrain, this.fn.name);
    work(builder, new LaneRunner(builder, (move) => this.legalityTestOf(move, TRUE)));
    return builder.block.statements;
  }

  /** A function that offers moves takes the acting seat first. */
  private legalityTestOf(move: Expr, watching: Expr): Expr {
    const [me] = this.fn.params;
    return me?.type === 'seat' ? legalityTestOf(this.terrain.program, local(me), move, watching) : TRUE;
  }
}

const bodyAt = ({ binds, body }: Branch, cell: Expr): Statement[] =>
  substitute(body, new Map([[binds, cell]]));

/** Splits `listPseudoLegal` and `filterLegal`, so that the guards are watched before the moves are gathered. */
function withShortcuts(original: Program['functions']): Program['functions'] {
  const functions = new Map(original);
  const [listPseudoLegal, filterLegal] = [functions.get('listPseudoLegal'), functions.get('filterLegal')];
  if (!listPseudoLegal || !filterLegal) return functions;
  const own = ({ params }: IrFunction): IrFunction['params'] => params.map((param) => ({ ...param }));
  const gathering = (params: IrFunction['params']): Statement =>
    run(call(SHORTCUTS.gather, 'void', ...params.map(local)));
  const [listing, surveying] = [own(listPseudoLegal), own(listPseudoLegal)];
  const start = { name: 'start', type: 'number' } as const;
  const [me, first] = filterLegal.params;
  const sifting = substitute(
    filterLegal.body,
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
      ? [gathering(surveying), runNative('listUntested', TRUE)]
      : [
          declare(start, native('offered', 'number')),
          ...(watching ? [watching] : []),
          // With no guard watched, every move is in doubt.
          when(watching ? not(local(watching.binds)) : TRUE, [runNative('onlyCount', FALSE)]),
          gathering(surveying),
          runNative('listUntested', watching ? local(watching.binds) : FALSE),
          ...sifting.filter((statement) => statement !== watching),
        ];
  return functions
    .set(SHORTCUTS.gather, {
      ...listPseudoLegal,
      name: SHORTCUTS.gather,
      about: `${listPseudoLegal.about} Some wait in batches.`,
    })
    .set('listPseudoLegal', {
      ...listPseudoLegal,
      params: listing,
      body: [gathering(listing), runNative('listBatches')],
    })
    .set(SHORTCUTS.survey, {
      name: SHORTCUTS.survey,
      params: surveying,
      returns: 'void',
      body: survey,
      about: 'Offers the legal moves of one tier, and tries only those in doubt.',
    });
}
