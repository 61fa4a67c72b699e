/** Whether a spec uses edges and corners, and which sites each kind of piece stands on. */
import {
  SITE_SORTS,
  sitesOf,
  withSites,
  type Sites,
  type SitesInfo,
  type SiteSort,
  type Topology,
} from '../../../runtime/index.js';
import { entriesOf, flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import type { Context } from '../context.js';
import type { Kind } from '../model.js';
import { needsSize } from '../../diagnostics/catalogue/boards.js';

export const sortNamed = (text: string | undefined): SiteSort | undefined =>
  SITE_SORTS.find((sort) => text === sort || text === `set of ${sort}`);

/** The board's sites, if it has edges and corners. */
export const sitesIn = (ctx: Context): Sites | undefined => sitesOf(ctx.board.topology);

/** The words by which pieces and variables ask for edges or corners. */
function requestsIn({ spec }: Context): ScalarNode[] {
  const nodes = [
    ...entriesOf(get(spec.root, 'pieces')).map(({ value }) => get(value, 'on')),
    ...spec.rules.state.flatMap(({ value }) => [get(value, 'per'), get(value, 'type')]),
  ];
  return nodes
    .flatMap((node) => scalarsOf(node))
    .filter(({ text }) => (sortNamed(text) ?? 'cell') !== 'cell');
}

/** Adds edges and corners to a board whose cells are named, if the spec keeps anything on them. */
export function declareSites(ctx: Context, board: Topology): Topology {
  const requests = requestsIn(ctx);
  if (requests.length === 0) return board;
  if (board.grows)
    ctx.abandon(
      needsSize('pieces or values on edges or corners', 'Give the board a size, or give its tiles "sides".'),
      requests[0].span,
    );
  const topology = withSites(board);
  const { sites } = topology;
  if (sites.sorts.length > LIMITS.cells)
    ctx.abandon(
      overLimit('The number of cells, edges and corners', LIMITS.cells, 'Use a smaller board.'),
      requests[0].span,
    );
  for (const { text, span } of requests) {
    if (sites.sorts.includes(sortNamed(text)!)) continue;
    const problem = sites.sorts.includes('edge')
      ? badValue(
          'This board is points joined by edges, so it has no corners.',
          'Use its cells, where the edges meet.',
        )
      : badValue(
          'No two cells of this board are neighbours, so it has no edges.',
          'Use a board such as a grid.',
        );
    ctx.abandon(problem, span);
  }
  const taken = new Set(ctx.names.cell.map((name) => name.toLowerCase()));
  const names = sites.namesFrom(ctx.names.cell).slice(ctx.names.cell.length);
  for (const name of names.flat()) {
    if (taken.size < taken.add(name.toLowerCase()).size) continue;
    ctx.abandon(
      badValue(
        `"${name}" would name two places on this board.`,
        'Rename the cells, with no "_" in their names.',
      ),
      requests[0].span,
    );
  }
  for (const [name, ...others] of names) {
    const id = ctx.names.cell.push(name);
    for (const other of others) ctx.otherCellNames.set(other.toLowerCase(), id);
  }
  return topology;
}

export function placeOfKind(ctx: Context, node: Node): Pick<Kind, 'on' | 'blocks'> {
  const on = sortNamed(textOf(get(node, 'on'))) ?? 'cell';
  const flag = get(node, 'blocks');
  const blocks = flagOf(flag) ?? false;
  if (flag && blocks && on === 'cell')
    ctx.fail(
      badValue('A piece on a cell is in the way already.', 'Add "on: edge", or remove "blocks".'),
      flag.span,
    );
  else if (flag && blocks && sitesIn(ctx)?.wraps)
    ctx.fail(
      badValue(
        'This board wraps round, and a wall on its seam would have two places.',
        'Remove "wrap", or "blocks".',
      ),
      flag.span,
    );
  return { on, blocks };
}

export function sitesInfo(ctx: Context): SitesInfo | undefined {
  const sites = sitesIn(ctx);
  return (
    sites && {
      counts: SITE_SORTS.map((sort) => sites.all(sort).length),
      kinds: ctx.kinds.map(({ on }) => on),
      otherNames: Object.fromEntries(ctx.otherCellNames),
    }
  );
}
