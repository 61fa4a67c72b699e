/** Completion inside an expression, a statement or a path. */
import {
  Abandoned,
  checkValue,
  constant,
  innerType,
  mentionsIn,
  parsePath,
  parseStatement,
  partsOf,
  propertiesOf,
  Reporter,
  textNode,
  type AnySyntax,
  type Expr,
  type Mention,
  type Scope,
  type Syntax,
} from '../../../compiler/index.js';
import { closed, MARKER, withClosedExpression, type Marked } from './cursor.js';
import { KEYWORDS, PATH_WORDS } from './language.js';
import { localNamed } from './locals.js';
import { membersOf, propertyNamed } from './members.js';
import { surest, survey, type Survey } from './survey.js';
import {
  builtinSymbols,
  cellSymbols,
  declaredIn,
  parametersOf,
  plain,
  sortOfDomain,
  type Declared,
} from './symbols.js';
import type { Document, Sort } from './types.js';
import { NAME, qualifierAt } from './words.js';

/** These are read after a dot, or are no values at all. */
const NEVER_BARE: readonly Sort[] = ['option', 'parameter', 'event', 'deck'];

function targetOfMarker(syntax: AnySyntax): Syntax | undefined {
  if (syntax.form === 'member' && syntax.name.text === MARKER) return syntax.target;
  return partsOf(syntax).map(targetOfMarker).find(Boolean);
}

function valueIn(scope: Scope, syntax: Syntax): Expr | undefined {
  try {
    return checkValue(scope, syntax);
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

/** The properties of what stands before the dot, or of every type if its own is unknown. */
function properties({ ctx, file }: Survey, { spot }: Marked, mention: Mention | undefined): Declared[] {
  if (!mention && mentionsIn(ctx).length === 0) return [];
  const node = textNode(closed(spot.scalar.text), { file, start: 0, end: 0 });
  const target = targetOfMarker(
    (spot.path.at(-1) === 'path' ? parsePath : parseStatement)(node, new Reporter()),
  );
  const value = mention && target && valueIn(mention.scope, target);
  const values =
    value && value.type !== 'unknown'
      ? [value]
      : (['cell', 'card', 'seat'] as const).map((type) => constant(1, type));
  return values
    .flatMap((each) => [...propertiesOf(ctx, each).keys()])
    .map((name) => propertyNamed(ctx, name) ?? plain(name, 'property'));
}

function names({ ctx, file, host }: Survey, mention: Mention | undefined): Declared[] {
  const scope = mention?.scope;
  const isBare = ({ name }: Declared): boolean =>
    !/^\d/.test(name) && [...name].every((unit) => NAME.test(unit));
  const symbols = [
    ...parametersOf(ctx.spec.modules.find(({ name }) => name === file.module)),
    ...declaredIn(ctx).filter(
      ({ sort, span }) => !NEVER_BARE.includes(sort) && !(host && span?.file === host),
    ),
    ...builtinSymbols().filter(({ sort }) => sort !== 'effect' || scope?.effects !== 'none'),
    ...(host
      ? []
      : ctx.spec.modules.map(({ name }) => plain(name, 'module', 'Its names follow after a dot.'))),
    ...KEYWORDS,
    ...(host ? [] : cellSymbols(ctx)),
  ].filter(isBare);
  const hint = mention?.name === MARKER && mention.hint ? innerType(mention.hint) : undefined;
  const wanted = typeof hint === 'string' && hint !== 'cell' ? sortOfDomain(hint) : undefined;
  return [
    ...symbols.filter(({ sort }) => sort === wanted),
    ...(scope ? Array.from(scope.locals.keys(), (name) => localNamed(scope, name)).reverse() : []),
    ...symbols,
  ];
}

export async function completeCode(document: Document, marked: Marked): Promise<Declared[]> {
  const { text } = marked.spot.scalar;
  const before = text.slice(0, text.indexOf(MARKER));
  const trial = withClosedExpression(marked);
  const known = await survey(document, trial);
  if (!known) return [...builtinSymbols(), ...KEYWORDS];
  const isStep = marked.spot.path.at(-1) === 'path' && before.split('[').length === before.split(']').length;
  if (isStep) return [...PATH_WORDS, ...declaredIn(known.ctx).filter(({ sort }) => sort === 'direction')];

  // The marker's own scope, or if the checker never came to it, that of the nearest name before it.
  const inside = known.mentions.filter(({ span }) => span.start >= trial.from && span.end <= trial.to);
  const marker = trial.text.indexOf(MARKER, trial.from);
  const nearest = Math.max(...inside.map(({ span }) => span.start).filter((start) => start <= marker));
  const mention = surest(inside.filter(({ span }) => span.start === nearest));
  const qualifier = qualifierAt(before, before.length);
  if (qualifier === undefined) return names(known, mention);
  const members = mention?.scope.locals.has(qualifier) ? undefined : membersOf(known, qualifier);
  return members ?? properties(known, marked, mention);
}
