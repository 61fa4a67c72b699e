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
import { LoopVectoriser, progressionOf } from './build/moves.js';
import { firstCellsOf, headingsOf, MOST_WORDS_FOR_A_PIECE, reachOf, slideOf } from './build/slides.js';
import { BitboardContext, bailOut } from './build/context.js';
import { hasAny, intersection, union, valueOf } from './build/words.js';
import { isBuilt, withoutTests } from './build/sets.js';

/** A kind with more routes than this is generated piece by piece, unless most of the game's pieces are of it. */
const MOST_ROUTES = { usually: 4, withFewKinds: 8 } as const;
/** From this size of bitboard, picking from a list of empty cells beats a population count. */
const FEWEST_WORDS_FOR_A_LIST = 3;
/** With this many rays, it pays to test first whether all of a piece's neighbours are blocked. */
const FEWEST_RAYS_FOR_A_GLANCE = 4;

const isOffer = (node: AnyNode): node is NodeOf<'native'> => node.op === 'native' && node.name === 'offer';
const isBatched = (node: AnyNode): boolean =>
  node.op === 'native' && (node.name === 'offerBatch' || node.name === 'offerEmpties');

/**
 * Vectorises the loops that only generate moves, or only search for one, into bitboard operations. Moves are listed as
 * batches: a bitboard of moves, and a bitboard of those that need a legality test. Most moves are then counted or
 * skipped without being encoded.
 */
export function batchMoves(program: Program): Program {
  const context = new BitboardContext(program);
  const batched = mapFunctions(program, (fn) => {
    const batcher = new Batcher(context, fn);
    return { ...fn, body: mapList(fn.body, (node) => batcher.visit(node)) as readonly Statement[] };
  });
  const bodies = [...batched.functions.values()].flatMap(({ body }) => body);
  if (!some(bodies, isBatched)) return context.withSets(batched);
  const { descriptor } = batched;
  const listsEmpties = some(bodies, (node) => node.op === 'native' && node.name === 'offerEmpties');
  return context.withSets({
    ...batched,
    functions: withShortcuts(batched.functions),
    descriptor: listsEmpties
      ? { ...descriptor, indexes: { ...descriptor.indexes, empties: true } }
      : descriptor,
  });
}

class Batcher {
  constructor(
    private readonly context: BitboardContext,
    private readonly fn: IrFunction,
  ) {}

  visit(node: AnyNode): AnyNode | AnyNode[] {
    if ('type' in node) return node;
    const isLoop = (node.op === 'for' || node.op === 'rays') && this.isOrderless(node);
    const changed = isLoop ? (node.op === 'for' ? this.loop(node) : this.rays(node)) : undefined;
    return changed ?? mapChildren(node, (child) => this.visit(child));
  }

  /** Whether the order of iteration is irrelevant: the loop generates moves, or returns one constant. */
  private isOrderless(loop: Statement): boolean {
    const results: (Expr | undefined)[] = [];
    forEachNode(loop, (node) => node.op === 'return' && results.push(node.value));
    if (some(loop, isOffer)) return results.length === 0;
    const keyOf = keyMaker();
    return results.length > 0 && results.every((it) => it?.op === 'const' && keyOf(it) === keyOf(results[0]));
  }

  private loop(loop: NodeOf<'for'>): Statement[] | undefined {
    const { context } = this;
    if (loop.binds.type !== 'cell') return undefined;
    const listed =
      context.layout.words >= FEWEST_WORDS_FOR_A_LIST && context.attempt(loop, (it) => this.empties(it));
    if (listed) return listed;
    if (!context.isSmall || !(context.isWide(loop.set) || isBuilt(context, loop.set))) return undefined;
    const routes = this.routesIn(loop.body);
    const limit = context.program.descriptor.names.kind.length <= 2 ? 'withFewKinds' : 'usually';
    if (routes > MOST_ROUTES[limit]) return undefined;
    return context.attempt(loop, ({ binds, set, body }) =>
      this.asBitboards((builder, vectoriser) => {
        const own = substitute(body, new Map([[binds, builder.lane]]));
        const members = context.isWide(set) ? builder.members(set) : withoutTests(builder, set);
        if (routes > 0) vectoriser.runIfAny(own, members);
        else vectoriser.run(own, members);
      }),
    );
  }

  private routesIn(body: readonly Statement[]): number {
    let routes = 0;
    forEachNode(body, (node) => {
      if (node.op !== 'branch') return;
      const isBounded = !some(node.path, (part) => part.op === 'repeat');
      const origins = isBounded ? originsOf(this.context.program, node.path).flat() : undefined;
      routes += origins?.reduce((most, cells) => Math.max(most, cells.length), 0) ?? Infinity;
    });
    return routes;
  }

  private empties({ binds, set, body: [only, ...others] }: NodeOf<'for'>): Statement[] {
    const isEmpty = (test: Expr, filter: NodeOf<'filter'>): boolean =>
      test.op === 'is' && test.what === 'empty' && isVariable(test.cell, filter.binds);
    if (set.op !== 'filter' || !isEveryCell(set.set) || !isEmpty(set.test, set)) return bailOut();
    if (others.length > 0 || only.op !== 'do' || !isOffer(only.value)) return bailOut();
    const { context } = this;
    const builder = new BitboardBuilder(context, this.fn.name);
    const [move] = substitute(only.value.args, new Map([[binds, builder.lane]]));
    const { base, stride } = progressionOf(builder, move, context.cells);
    const [needsTest] = builder.where(this.legalityTestOf(move, FALSE), context.cells);
    const untested = valueOf(needsTest);
    if (stride === 0 || untested === undefined) return bailOut();
    return [runNative('offerEmpties', base, constant(stride), constant(untested === 0n ? 0 : -1))];
  }

  /** The moves of one piece. */
  private rays(rays: NodeOf<'rays'>): Statement[] | undefined {
    const { context } = this;
    const { start, frame, branches } = rays;
    const paths = branches.map(({ path }) => path);
    if (context.layout.words > MOST_WORDS_FOR_A_PIECE || mayRepeatCell(context.program, paths))
      return undefined;
    if (!isAtom(start) || !isAtom(frame)) return undefined;
    return branches.flatMap((branch) => {
      const alone = { ...rays, branches: [branch] };
      if (slideOf(branch.path)) return context.attempt(alone, (it) => this.slide(it)) ?? alone;
      if (some(branch.path, (part) => part.op === 'turn' || part.op === 'repeat')) return alone;
      const loops = expandWalk(context.program, { path: branch.path, start, frame }, (cell) =>
        bodyAt(branch, cell),
      );
      return loops.flatMap((statement) => this.visit(statement) as Statement | Statement[]);
    });
  }

  private slide({ start, frame, branches: [branch] }: NodeOf<'rays'>): Statement[] {
    const slide = slideOf(branch.path) ?? bailOut();
    const statements = this.asBitboards((builder, vectoriser) => {
      const { context, block } = builder;
      const headings = headingsOf(context, slide, frame);
      const open = builder.passing(slide.open.binds, slide.open.test);
      const landings = slide.after.map(({ binds, test }) => builder.passing(binds, test));
      const offer = (): void =>
        vectoriser.run(
          bodyAt(branch, builder.lane),
          landings.reduce(intersection, reachOf(builder, headings, start, open)),
        );
      if (headings.length < FEWEST_RAYS_FOR_A_GLANCE || landings.length === 0) return offer();
      const ways = intersection(
        firstCellsOf(context, headings, start),
        union(open, landings.reduce(intersection)),
      );
      block.add(when(hasAny(ways), builder.nested(offer)[0].statements));
    });
    const origins = slide.before.map(({ binds, test }) => substitute([test], new Map([[binds, start]]))[0]);
    return [when(and(isPresent(start), ...origins), statements)];
  }

  private asBitboards(work: (builder: BitboardBuilder, vectoriser: LoopVectoriser) => void): Statement[] {
    const builder = new BitboardBuilder(this.context, this.fn.name);
    work(builder, new LoopVectoriser(builder, (move) => this.legalityTestOf(move, TRUE)));
    return builder.block.statements;
  }

  /** The first parameter of a move generator is the acting seat. */
  private legalityTestOf(move: Expr, hasMask: Expr): Expr {
    const [me] = this.fn.params;
    return me?.type === 'seat' ? legalityTestOf(this.context.program, local(me), move, hasMask) : TRUE;
  }
}

const bodyAt = ({ binds, body }: Branch, cell: Expr): Statement[] =>
  substitute(body, new Map([[binds, cell]]));

/** Inlines `listPseudoLegal` and `filterLegal`, so that the dependency mask is built before moves are generated. */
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
  const filtering = substitute(
    filterLegal.body,
    new Map([
      [me, local(surveying[0])],
      [first, local(start)],
    ]),
  );
  const hasMask = filtering.find(
    (it): it is NodeOf<'declare'> =>
      it.op === 'declare' && it.value.op === 'call' && it.value.name === 'build_dependency_mask',
  );
  const survey =
    filtering.length === 0
      ? [gathering(surveying), runNative('listUntested', TRUE)]
      : [
          declare(start, native('offered', 'number')),
          ...(hasMask ? [hasMask] : []),
          // Without a dependency mask, every move needs the legality test.
          when(hasMask ? not(local(hasMask.binds)) : TRUE, [runNative('onlyCount', FALSE)]),
          gathering(surveying),
          runNative('listUntested', hasMask ? local(hasMask.binds) : FALSE),
          ...filtering.filter((statement) => statement !== hasMask),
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
      about: 'Lists the legal moves of one tier, and makes only those that need the legality test.',
    });
}
