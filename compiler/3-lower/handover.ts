/** A null move: evaluates what a seat could do if it were its turn. */
import type { Action } from '../2-analyze/model.js';
import { bodyOf, draws, leadsTo } from '../2-analyze/reach.js';
import { asksAboutAttacks } from '../2-analyze/rule-facts.js';
import {
  binary,
  call,
  cond,
  constant,
  equal,
  FALSE,
  isPresent,
  or,
  read,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import { summarise, type Summary } from '../ir/effects.js';
import type { AnyNode, Expr, Statement, Store } from '../ir/nodes.js';
import { withTriggers } from './events.js';
import { perform, transient, type Lowering } from './lowering.js';

export class Handover {
  /** The variables whose values on a later turn nobody can know: those of one turn, and those that chance sets. */
  private readonly unforeseeable: ReadonlySet<Store>;

  constructor(private readonly lowering: Lowering) {
    const { ctx, game } = lowering;
    const rules = [
      ...[...ctx.events.values()].flatMap(({ handlers }) => handlers),
      ...game.phases.flatMap(({ enter, exit }) => [enter, exit]),
      ...game.actions.map(({ effects }) => effects),
    ];
    const drawing = rules.map((name) => bodyOf(ctx, name)).filter((body) => leadsTo(ctx, body, draws, false));
    const byChance = drawing.flatMap((body) => [...this.summary(body).writes]);
    const variables = ctx.variables.filter(({ role }) => role === 'variable');
    this.unforeseeable = new Set(
      variables
        .filter(({ store, lastsOneTurn }) => lastsOneTurn || byChance.includes(store))
        .map(({ store }) => store),
    );
  }

  /** Whether a condition is taken to hold, since it turns on what is unknown or on attacks themselves. */
  cannotForesee(condition: Expr): boolean {
    const { reads } = this.summary(condition);
    return (
      asksAboutAttacks(this.lowering.ctx, condition) || [...reads].some((it) => this.unforeseeable.has(it))
    );
  }

  /** Of the actions that several phases declare under one name, only the present phase's counts while it goes on. */
  offers(action: Action, namesakes: readonly Action[]): Expr {
    const { ctx, game } = this.lowering;
    const others = namesakes.filter(({ phase }) => phase !== 0 && phase !== action.phase);
    if (action.phase === 0 || others.length === 0) return TRUE;
    const wish = ctx.recall<Store>('pending phase');
    const ends = (phase: number): Expr => {
      const { until } = game.phases[phase - 1];
      return or(
        wish ? isPresent(read(wish)) : FALSE,
        until ? call(until, 'boolean', read(ctx.registers.turn)) : FALSE,
      );
    };
    return others.reduce(
      (rest, { phase }) =>
        cond(equal(read(ctx.registers.phase), constant(phase, 'phase')), ends(phase), rest),
      TRUE,
    );
  }

  /**
   * Evaluates a query after a null move to a seat, updating only what `conditions` read. An attack test inside the
   * query is answered by `nested`, which ends the recursion.
   */
  asSeat(seat: Expr, conditions: readonly AnyNode[], question: Expr, nested: Expr): Expr {
    if (question.op === 'const') return question;
    const { ctx } = this.lowering;
    const { turn } = ctx.registers;
    const { reads } = this.summary(conditions);
    const triggers = (event: string, me: Expr): Statement[] =>
      (ctx.events.get(event)?.handlers ?? []).flatMap((name) => {
        const body = bodyOf(ctx, name);
        const matters = [...this.summary(body).writes].some((store) => reads.has(store));
        return matters && !leadsTo(ctx, body, draws) ? perform(name, me) : [];
      });
    const [ending, starting] = [triggers('turn_end', read(turn)), triggers('turn_start', seat)];
    const passing =
      ending.length + starting.length === 0
        ? []
        : [
            when(
              binary('!=', read(turn), seat),
              withTriggers(ctx, [...ending, write(turn, [], seat), ...starting]),
            ),
          ];
    if (!asksAboutAttacks(ctx, [...passing, question]))
      return passing.length === 0
        ? question
        : { op: 'suppose', type: 'boolean', effects: passing, value: question };
    const isAsking = ctx.memo('asking', () => transient(this.lowering, 'asking_about_attacks', 'boolean'));
    const effects = [write(isAsking, [], TRUE), ...passing];
    return cond(read(isAsking), nested, { op: 'suppose', type: 'boolean', effects, value: question });
  }

  private summary(nodes: AnyNode | readonly AnyNode[]): Summary {
    return summarise(this.lowering.ctx.functions).of(nodes);
  }
}
