/** How variables and dice are drawn, guessed from their shapes where the look is silent. */
import type { VariableInfo } from '../../../runtime/index.js';
import {
  capitalised,
  spoken,
  type CellPlan,
  type DiePlan,
  type PiecePlan,
  type VariablePlan,
  type VariableStyle,
} from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import { badLook } from '../../diagnostics/catalogue/look.js';
import type { Expr, Program, Variable } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';
import { isInherited, mainValue, numberAt, scalarAt, type Look } from './look.js';
import { entriesOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import { planTerrain } from './terrain.js';

interface Shape {
  readonly type: string;
  readonly axes: readonly string[];
  readonly hasRoute: boolean;
}

const isNumber = ({ type }: Shape): boolean => type === 'number';
const isOnCells = (shape: Shape): boolean =>
  isNumber(shape) && (shape.axes.includes('cell') || (shape.hasRoute && shape.axes.includes('key')));
const isCellSet = ({ type, axes }: Shape): boolean => type === 'set of cell' && !axes.includes('cell');

/** Art that is told apart when small, and has an outline in any seat's colour. */
const SET_ART = ['disc', 'cross', 'nought', 'peg', 'shield', 'wedge'];

/** What each style can draw, and that in words. */
const NEEDS: Partial<Record<VariableStyle, readonly [(shape: Shape) => boolean, string]>> = {
  seeds: [isOnCells, 'a number per cell'],
  stack: [isOnCells, 'a number per cell, or per step of a "route"'],
  figure: [(shape) => isNumber(shape) && shape.axes.includes('cell'), 'a number per cell'],
  owner: [
    (shape) =>
      isCellSet(shape) ? shape.axes.includes('seat') : shape.type === 'seat' && shape.axes.join() === 'cell',
    'a seat per cell, or a set of cells per seat',
  ],
  counter: [
    (shape) => shape.type === 'cell' || isCellSet(shape) || (isNumber(shape) && shape.hasRoute),
    'a cell, a set of cells, or a step of a "route"',
  ],
  reserve: [
    (shape) => isNumber(shape) && [...shape.axes].sort().join() === 'kind,seat',
    'a number per seat and kind',
  ],
  terrain: [
    ({ type, axes }) => ['symbol', 'kind', 'boolean'].includes(type) && axes.join() === 'cell',
    'a named value or a boolean per cell, edge or corner',
  ],
  token: [(shape) => isNumber(shape) && shape.axes.join() === 'cell', 'a number per cell, edge or corner'],
  piece: [({ type, axes }) => type === 'kind' && !axes.includes('cell'), 'a kind of piece'],
  dice: [isNumber, 'a number'],
  pool: [(shape) => isNumber(shape) && shape.axes.includes('key'), 'a number per face, as with "per: 1..6"'],
};

const fits = (style: VariableStyle, shape: Shape): boolean => NEEDS[style]?.[0](shape) ?? true;

export function labelOf(name: string): string {
  return capitalised(spoken(name.slice(name.lastIndexOf('.') + 1)));
}

/** By variable, the die whose roll is written to it unchanged. */
function rolledInto(ctx: Context): Map<string, string> {
  const roll = ctx.recall<string>('roll');
  const locals = new Map<Variable, string | undefined>();
  const dieOf = (value: Expr): string | undefined => {
    if (value.op === 'local') return locals.get(value.variable);
    if (value.op === 'native' && value.name === 'within') return dieOf(value.args[0]);
    const die = value.op === 'call' && value.name === roll ? value.args[1] : undefined;
    return die && ctx.names.die[die.op === 'const' ? die.value - 1 : 0];
  };
  const dice = new Map<string, string>();
  if (roll === undefined) return dice;
  for (const { body } of ctx.functions.values()) {
    forEachNode(body, (node) => {
      if (node.op === 'declare') locals.set(node.binds, dieOf(node.value));
      const die = node.op === 'write' && dieOf(node.value);
      if (die) dice.set(node.store.name, die);
    });
  }
  return dice;
}

function guess(
  ctx: Context,
  variable: VariableInfo,
  shape: Shape,
  cells: readonly CellPlan[],
): VariableStyle {
  const { declaration, lastsOneTurn } = ctx.variables.find(({ store }) => store.name === variable.name) ?? {};
  const { type, axes } = shape;
  const isPerSeat = axes.includes('seat');
  if (!declaration || textOf(get(declaration, 'visible')) === 'nobody') return 'none';
  if (axes.indexOf('cell') !== axes.lastIndexOf('cell')) return 'none';
  const ground = (['terrain', 'token'] as const).find((style) => variable.bag && fits(style, shape));
  if (ground) return ground;
  if (ctx.tiles && fits('piece', shape) && !declaration.span.file.module) return 'piece';
  if (fits('reserve', shape)) return variable.compared ? 'reserve' : 'none';
  if (!variable.compared && !isPerSeat) return 'none';
  if (isCellSet(shape))
    return lastsOneTurn || declaration.span.file.module || axes.includes('card') ? 'none' : 'counter';
  if (fits('owner', shape)) return 'owner';
  if (isOnCells(shape) && !lastsOneTurn)
    return cells.some((cell) => cell.shape === 'bowl') && !isPerSeat ? 'seeds' : 'stack';
  if (declaration.span.file.module)
    return isPerSeat && isNumber(shape) && variable.compared && !lastsOneTurn && axes.length === 1
      ? 'text'
      : 'none';
  if (type === 'cell') return isPerSeat && !lastsOneTurn ? 'counter' : 'none';
  if (shape.hasRoute) return 'counter';
  const isBookkeeping =
    type.endsWith('cell') || type.endsWith('direction') || (lastsOneTurn && axes.includes('cell'));
  return isBookkeeping || axes.includes('card') ? 'none' : 'text';
}

/** Gives each set that is drawn as counters some art that nothing else on the board has, while there is any. */
function withSetArt(
  { gallery }: Look,
  plans: readonly VariablePlan[],
  pieces: readonly PiecePlan[],
): VariablePlan[] {
  const counters = plans.filter(({ style }) => style === 'counter' || style === 'stack');
  const taken = [
    ...pieces.flatMap(({ art, base }) => base ?? art ?? 'disc'),
    ...counters.map(({ art, isSet }) => art ?? (isSet ? '' : 'disc')),
  ];
  const spare = SET_ART.filter((name) => !taken.includes(name));
  return plans.map((plan) =>
    plan.isSet && plan.style === 'counter' && plan.art === undefined
      ? { ...plan, art: gallery.suggestedBy(spare.shift() ?? 'disc') }
      : plan,
  );
}

export function checkVariables(
  look: Look,
  { descriptor }: Program,
): (cells: readonly CellPlan[], pieces: readonly PiecePlan[]) => VariablePlan[] {
  const { ctx } = look;
  const variables = descriptor.variables.filter(({ role }) => role === 'variable');
  const fields = descriptor.variables.filter(({ role }) => role === 'field').map(({ name }) => name);
  const section = get(look.root, 'variables');
  for (const { key } of entriesOf(section)) {
    if (!fields.includes(key.text) || isInherited(key)) continue;
    const mend = 'Draw it with "count" or "when" under look.pieces.';
    ctx.fail(badLook(`"${key.text}" is kept per piece, so it is drawn with its piece.`, mend), key.span);
  }
  const entries = look.entries(section, 'variable', [...variables.map(({ name }) => name), ...fields]);
  const routes = ctx.spec.rules.routes.map(({ name }) => name);
  const checked = variables.map((variable) => {
    const { name, isSet } = variable;
    const node = entries.get(name);
    const named = (key: string, known: readonly string[]): string | undefined => {
      const value = scalarAt(node, key);
      return value && look.knows(key, value, known) ? value.text : undefined;
    };
    const axes = variable.axes
      .slice(0, isSet ? -1 : undefined)
      .map((axis) => (typeof axis === 'string' ? axis : 'key'));
    const route = named('route', routes);
    const members = variable.axes.at(-1);
    const shape = {
      type: isSet ? `set of ${typeof members === 'string' ? members : 'symbol'}` : variable.type,
      axes,
      hasRoute: route !== undefined,
    };
    const written = scalarsOf(mainValue(node, 'as')).at(0);
    let style = written?.text as VariableStyle | undefined;
    if (
      written &&
      style &&
      !(Object.hasOwn(NEEDS, style) ? fits(style, shape) : style === 'text' || style === 'none')
    ) {
      const needs = Object.hasOwn(NEEDS, style) && NEEDS[style]?.[1];
      if (!needs) look.knows('style of variable', written, [...Object.keys(NEEDS), 'text', 'none']);
      else if (!isInherited(written))
        ctx.fail(
          badLook(`"${style}" draws ${needs}, which "${name}" is not.`, 'Choose another style.'),
          written.span,
        );
      style = undefined;
    }
    const plan = {
      name,
      label: textOf(get(node, 'label')) ?? labelOf(name),
      type: shape.type.replace('set of ', ''),
      isSet: isSet === true,
      axes,
      art: look.gallery.named(scalarAt(node, 'art')),
      die: named('die', ctx.names.die),
      route,
      first: numberAt(node, 'first') ?? 0,
    };
    const isTerrain = (style ?? (variable.bag && 'terrain')) === 'terrain' && fits('terrain', shape);
    // A boolean is a kind of terrain by its own name.
    const names = variable.values ?? (variable.type === 'kind' ? ctx.names.kind : [name]);
    const faces = isTerrain && planTerrain(look, names, get(node, 'values'));
    const more = { ...(faces && { faces }), ...(variable.sorts?.includes('edge') && { isOnEdges: true }) };
    return { variable, shape, style, plan: { ...plan, ...more }, isMentioned: node !== undefined };
  });
  return (cells, pieces) => {
    const rolled = rolledInto(ctx);
    let hasSeeds = false;
    const plans = checked.map(({ variable, shape, style, plan, isMentioned }) => {
      const die = plan.die ?? rolled.get(plan.name);
      let guessed = die === undefined ? guess(ctx, variable, shape, cells) : 'dice';
      if ((guessed === 'none' && isMentioned) || (guessed === 'seeds' && hasSeeds)) guessed = 'text';
      hasSeeds ||= (style ?? guessed) === 'seeds';
      return {
        ...plan,
        style: style ?? guessed,
        die: die ?? (ctx.names.die.length === 1 ? ctx.names.die[0] : undefined),
      };
    });
    return withSetArt(look, plans, pieces);
  };
}

export function planDice(look: Look): DiePlan[] {
  const { ctx, gallery } = look;
  const entries = look.entries(get(look.root, 'dice'), 'die', ctx.names.die);
  return ctx.names.die.map((name, die) => {
    const node = entries.get(name);
    const count = numberAt(node, 'lots');
    const { faces } = ctx.dice[die];
    if (count === undefined) return { name, faces };
    const sides = scalarsOf(get(node, 'art'));
    const art = ['stick', 'stick-up'].flatMap(
      (usual, side) => gallery.named(sides.at(side)) ?? gallery.suggestedBy(usual) ?? [],
    );
    const up = entriesOf(get(node, 'up')).map(({ key, value }): [string, number] => [
      key.text,
      Number(textOf(value)),
    ]);
    return { name, faces, lots: { count, art, up: Object.fromEntries(up) } };
  });
}
