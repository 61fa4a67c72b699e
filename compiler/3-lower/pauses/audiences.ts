/**
 * Dynamic taint tracking for what a paused effect remembers. A local that may hold a secret gets a second one with the
 * seats that know it, so that a guess at the secrets can replace it for the others.
 */
import { ZONE_SECRET } from '../../../runtime/index.js';
import type { Context } from '../../2-analyze/context.js';
import { isSecret } from '../../2-analyze/declare/state.js';
import { leadsTo } from '../../2-analyze/reach.js';
import { audience, cardAudience, EVERYONE, hasFog, NOBODY, secretOf } from '../../2-analyze/secrecy.js';
import { innerType } from '../../2-analyze/types.js';
import { get } from '../../1-parse/read/nodes.js';
import { assign, binary, cond, constant, declare, fold, isPresent, isSet, local } from '../../ir/build.js';
import { BOARD_QUERIES } from '../../ir/effects.js';
import type { AnyNode, Expr, IrFunction, Statement, Variable } from '../../ir/nodes.js';
import { assignedIn } from '../../ir/renew.js';
import { childrenOf, freeVariables, rewrite, substitute } from '../../ir/traverse.js';
import { seatBit } from '../../2-analyze/events.js';
import { NATIVES } from '../../ir/natives.js';

/** How many calls deep the knowers of a value are worked out. Below that, nobody is taken to know it. */
const DEEPEST_CALL = 4;

function both(...masks: Expr[]): Expr {
  const narrow = masks.filter((mask) => mask !== EVERYONE);
  if (narrow.includes(NOBODY)) return NOBODY;
  return narrow.length === 0 ? EVERYONE : narrow.reduce((left, right) => binary('&', left, right));
}

const holdsCards = ({ type }: { type: Variable['type'] }): boolean => innerType(type) === 'card';

export class Audiences {
  /** By function and then by variable. Functions may share a parameter. */
  private readonly masks = new Map<string, Map<Variable, Variable>>();

  constructor(private readonly ctx: Context) {}

  of(fn: string): ReadonlyMap<Variable, Variable> {
    return this.masks.get(fn) ?? new Map();
  }

  /** Gives the functions with their masks. A parameter's mask is a further parameter. */
  track(functions: readonly IrFunction[]): IrFunction[] {
    if (!this.ctx.hasSecrets) return [...functions];
    const byName = new Map(functions.map((fn) => [fn.name, fn]));
    for (const { name } of functions) this.masks.set(name, new Map());
    const count = (): number => [...this.masks.values()].reduce((sum, { size }) => sum + size, 0);
    for (;;) {
      const known = count();
      const bodies = functions.map(({ name, body }) => this.block(body, this.masks.get(name)!, byName));
      if (count() > known) continue;
      return functions.map((fn, i) => ({
        ...fn,
        params: [...fn.params, ...this.maskParameters(fn)],
        body: bodies[i],
      }));
    }
  }

  /** Look-ahead keeps no frame, so it passes no secrets on. */
  withPublicArguments<N extends AnyNode>(node: N, functions: ReadonlyMap<string, IrFunction>): N {
    return rewrite(node, (it) => {
      const missing = it.op === 'call' ? (functions.get(it.name)?.params.length ?? 0) - it.args.length : 0;
      if (it.op !== 'call' || missing <= 0) return undefined;
      return { ...it, args: [...it.args, ...new Array<Expr>(missing).fill(EVERYONE)] };
    });
  }

  private maskParameters({ name, params }: IrFunction): Variable[] {
    return params.flatMap((param) => this.of(name).get(param) ?? []);
  }

  private block(
    block: readonly Statement[],
    masks: Map<Variable, Variable>,
    functions: ReadonlyMap<string, IrFunction>,
  ): Statement[] {
    const maskIn = (
      all: Map<Variable, Variable>,
      variable: Variable,
      knowers: Expr,
    ): Variable | undefined => {
      if (knowers !== EVERYONE && !all.has(variable))
        all.set(variable, { name: `${variable.name}_seen_by`, type: 'number', mutable: variable.mutable });
      return all.get(variable);
    };
    const narrow = (variable: Variable, knowers: Expr): Statement[] => {
      const isPublic = knowers === EVERYONE || this.ctx.knownTo.get(variable) === EVERYONE;
      const mask = isPublic ? undefined : maskIn(masks, variable, knowers);
      return mask ? [assign(mask, both(local(mask), knowers))] : [];
    };
    const knowersFor = (variable: Variable, value: Expr): Expr =>
      this.knowers(value, masks, holdsCards(variable));
    const passing = (statement: Statement): Statement => {
      const value = statement.op === 'do' || statement.op === 'declare' ? statement.value : undefined;
      const callee = value?.op === 'call' ? functions.get(value.name) : undefined;
      if (!callee || value?.op !== 'call') return statement;
      const added = callee.params.flatMap((param, i) => {
        const knowers = knowersFor(param, value.args[i]);
        return maskIn(this.masks.get(callee.name)!, param, knowers) ? knowers : [];
      });
      return { ...statement, value: { ...value, args: [...value.args, ...added] } } as Statement;
    };
    const inner = (statements: readonly Statement[]): Statement[] => this.block(statements, masks, functions);

    return block.flatMap((statement): Statement[] => {
      if (statement.op === 'declare') {
        const { binds, value } = statement;
        const knowers = this.ctx.knownTo.get(binds) ?? knowersFor(binds, value);
        const mask = maskIn(masks, binds, knowers);
        return [...(mask ? [declare(mask, knowers)] : []), passing(statement)];
      }
      if (statement.op === 'assign')
        return [...narrow(statement.variable, knowersFor(statement.variable, statement.value)), statement];
      if (statement.op !== 'if' && statement.op !== 'while' && statement.op !== 'for')
        return [passing(statement)];
      // What decides whether a variable is assigned shows in its value.
      const cause = statement.op === 'for' ? statement.set : statement.test;
      const outer = freeVariables(statement);
      const decided = [...assignedIn(statement)].filter((it) => outer.includes(it));
      const before = decided.flatMap((it) => narrow(it, knowersFor(it, cause)));
      if (statement.op === 'if')
        return [...before, { ...statement, then: inner(statement.then), else: inner(statement.else) }];
      return [...before, { ...statement, body: inner(statement.body) }];
    });
  }

  /**
   * The seats that can work a value out. A guess follows a card to whichever lies in its place, so for `isCard` what
   * the cards are does not count.
   */
  private knowers(value: Expr, masks: ReadonlyMap<Variable, Variable>, isCard: boolean): Expr {
    const { ctx } = this;
    const { cards } = ctx;
    const scope = freeVariables(value);
    const isAtHand = (...nodes: readonly Expr[]): boolean =>
      freeVariables(nodes).every((it) => scope.includes(it)) && !leadsTo(ctx, nodes, changesGame, false);
    const seers = (zone: Expr): Expr =>
      isCard || cards.isPublic(zone) ? EVERYONE : isAtHand(zone) ? audience(ZONE_SECRET, [zone]) : NOBODY;
    const hasSecretDie = ctx.spec.rules.dice.some((die) => isSecret(get(die.value, 'visible')));

    const own = (node: AnyNode, depth: number): Expr => {
      if (node.op === 'local') {
        const mask = masks.get(node.variable);
        return mask ? local(mask) : EVERYONE;
      }
      if (BOARD_QUERIES.has(node.op) || (node.op === 'read' && node.store.isBoard))
        return hasFog(ctx) ? NOBODY : EVERYONE;
      if (
        node.op === 'native' &&
        !isCard &&
        (node.name === 'drawLot' || (node.name === 'roll' && hasSecretDie))
      )
        return NOBODY;
      if (node.op === 'call') {
        const { params = [], body = [] } = ctx.functions.get(node.name) ?? {};
        if (depth === DEEPEST_CALL) return NOBODY;
        const given = new Map(params.map((param, i) => [param, node.args[i]]));
        return both(...substitute(body, given).map((statement) => visit(statement, depth + 1)));
      }
      if (node.op !== 'read') return EVERYONE;
      if (node.store === cards.piles) return seers(node.index[0]);
      if (node.store === cards.places) return isCard || isAtHand(...node.index) ? EVERYONE : NOBODY;
      const secret = secretOf(ctx, node.store);
      if (secret === undefined) return EVERYONE;
      return isAtHand(...node.index) ? audience(secret, node.index) : NOBODY;
    };
    const visit = (node: AnyNode, depth: number): Expr => {
      // What an effect does tells nothing of what it returns.
      if (node.op === 'do' || node.op === 'write') return EVERYONE;
      if (node.op === 'binary' && node.left.op === 'read' && node.left.store === cards.places)
        return both(seers(node.right), ...[node.right, ...node.left.index].map((part) => visit(part, depth)));
      if (!isCard && 'type' in node && holdsCards(node) && node.op !== 'const' && isAtHand(node))
        return both(this.knowers(node, masks, true), seeingAll(ctx, node));
      return both(own(node, depth), ...childrenOf(node).map((child) => visit(child, depth)));
    };
    return visit(value, 0);
  }
}

const changesGame = (node: AnyNode): boolean =>
  node.op === 'write' || (node.op === 'native' && ['zones', 'chance'].includes(NATIVES[node.name]));

/** The seats that see a card, or every card of a set. */
function seeingAll(ctx: Context, value: Expr): Expr {
  if (!isSet(value.type)) return cardAudience(ctx, value);
  return fold(
    'sum',
    ctx.every('seat'),
    (seat) => {
      const sees = (card: Expr): Expr => isPresent(binary('&', cardAudience(ctx, card), seatBit(seat)));
      return cond(fold('all', value, sees, 'card'), seatBit(seat), constant(0));
    },
    'viewer',
  );
}
