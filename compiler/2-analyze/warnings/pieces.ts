import type { Kind } from '../model.js';
import { lacksMoves, neverAppears, raysLeadNowhere } from '../../diagnostics/catalogue/warn.js';
import { hasAny, textAt } from '../../1-parse/read/nodes.js';
import type { Span } from '../../1-parse/read/tree.js';
import { isOnlyTested, type Inspection } from './inspection.js';
import { isInLegend } from '../levels/declare.js';
import { mayMove } from './rays.js';
import { countsOf } from '../masks.js';

function isSetUp({ ctx }: Inspection, { name, symbols }: Kind): boolean {
  const { root } = ctx.spec;
  const position = textAt(root, 'setup', 'position')?.trim().split(/\s+/) ?? [];
  const board =
    textAt(root, 'setup', 'board') ?? position.find((field) => field.includes('/')) ?? position.join(' ');
  // A position's other fields may hold a kind too, by its name.
  return (
    isInLegend(ctx, name) ||
    [board, ...position].some((text) => text.includes(name)) ||
    symbols.some((symbol) => symbol !== '' && board.includes(symbol))
  );
}

/** Whether a span lies in an argument that its module only tests pieces against. */
function isTestedArgument({ ctx, mentions }: Inspection, { file, start, end }: Span): boolean {
  return ctx.spec.modules.some(({ name: module, root, params }) =>
    [...params].some(([name, { value }]) => {
      if (value.span.file !== file || start < value.span.start || end > value.span.end) return false;
      if (!hasAny(root, ['actions', 'amend', 'on', 'setup'])) return true;
      const source = root.span.file;
      const inside = [...source.text.matchAll(/\bparams\.([\p{L}\p{M}\p{N}_]+)/gu)]
        .filter((match) => match[1] === name)
        .map(({ index, 0: text }) => ({ file: source, start: index, end: index + text.length }));
      const outside = mentions.filter(
        ({ origin, name: written }) =>
          origin?.sort === 'parameter' && origin.module === module && written === name,
      );
      return [...inside, ...outside.map(({ span }) => span)].every(isOnlyTested);
    }),
  );
}

/** Whether a rule gets hold of a kind's value, and so might put it on the board. */
function isHandled(inspection: Inspection, { name }: Kind, id: number): boolean {
  const isListed = inspection.mentions.some(
    ({ name, origin, span, isAssumed }) =>
      name === 'kinds' && !isAssumed && origin?.sort === 'builtin' && !isTestedArgument(inspection, span),
  );
  const isNamed = inspection.mentionsOf('kind', id).some(({ span }) => !isOnlyTested(span));
  const isDeployed =
    inspection.ctx.recall('deploy') !== undefined && Boolean(countsOf(inspection.ctx)[id - 1]);
  return isNamed || isListed || isDeployed || inspection.ctx.names.symbol.includes(name);
}

export function warnOfPieces(inspection: Inspection): void {
  const { ctx, game } = inspection;
  const onlyRaysAct = game.actions.every(({ free, rays }) => free || rays.length > 0);
  ctx.kinds.forEach((kind, index) => {
    const { name, span, moves, neutral } = kind;
    if (!inspection.isOwn(span)) return;
    const id = index + 1;
    const rays = ctx.rays.filter((ray) => ray.kind === id);
    if (!isSetUp(inspection, kind) && !isHandled(inspection, kind, id))
      inspection.warnOfIdle('pieces', name, span, neverAppears(name));
    else if (rays.length > 0 && !rays.some((ray) => mayMove(ctx, ray)))
      inspection.warn(raysLeadNowhere(name), span);
    else if (!moves && !neutral && onlyRaysAct && inspection.mentionsOf('kind', id).length === 0)
      inspection.warn(lacksMoves(name), span);
  });
}
