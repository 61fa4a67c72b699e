/** What happens between one action and the next: the turn's end, phases, seats and the next turn's start. */
import { seatAfter } from '../2-analyze/builtins/turns.js';
import { raise } from '../2-analyze/events.js';
import {
  and,
  assign,
  call,
  cond,
  constant,
  declare,
  dispatch,
  equal,
  FALSE,
  forEach,
  isPresent,
  local,
  loop,
  not,
  or,
  read,
  returns,
  runNative,
  text,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store, Variable } from '../ir/nodes.js';
import { isOver } from './endings.js';
import { withTriggers } from './events.js';
import { defineFunction, perform, type Lowering } from './lowering.js';

export class Turns {
  private readonly nextSeat: Store | undefined;
  private readonly nextPhase: Store | undefined;
  /** Whether a phase can ever end. */
  private readonly phasesEnd: boolean;

  constructor(
    private readonly lowering: Lowering,
    private readonly settle: string | undefined,
  ) {
    const { ctx, game } = lowering;
    this.nextSeat = ctx.recall('pending seat');
    this.nextPhase = ctx.recall('pending phase');
    this.phasesEnd =
      this.nextPhase !== undefined ||
      game.phases.some(({ turn, until }, i) => turn === 'all' || until || this.isIdle(i + 1));
  }

  define(): void {
    const { ctx, uses } = this.lowering;
    const leave = this.defineLeavePhase();
    const close = this.defineCloseTurn(leave);
    const open = this.defineOpenTurn(leave);
    const turn = read(ctx.registers.turn);
    const pass = (me: Expr): Statement[] => {
      const entering: Variable = { name: 'entering', type: 'boolean' };
      return [
        declare(entering, call(close, 'boolean', me)),
        ...perform('checkEndings'),
        when(not(isOver(this.lowering)), perform(open, local(entering))),
      ];
    };
    const skipping = (): Statement[] => {
      if (!uses.skip) return [];
      const meter = runNative('spend', text('a "skip" that no seat gets past'));
      return [
        loop(and(read(ctx.registers.turn_skipped), not(isOver(this.lowering))), [
          meter,
          write(ctx.registers.turn_skipped, [], FALSE),
          ...pass(turn),
        ]),
      ];
    };
    defineFunction(
      ctx,
      'advance',
      'Passes the turn, unless the action kept it.',
      { me: 'seat' },
      'void',
      (me) => [
        ...(uses.halt ? [when(isOver(this.lowering), [returns()])] : []),
        ...(uses.again ? [when(this.keepsTurn(me), [...perform('checkEndings'), returns()])] : []),
        ...pass(me),
        ...skipping(),
      ],
    );
    defineFunction(
      ctx,
      'begin',
      'Starts the first turn, after entering its phase if that is new.',
      { entering: 'boolean' },
      'void',
      (entering) => [
        ...this.take(this.nextSeat, ctx.registers.turn),
        ...this.take(this.nextPhase, ctx.registers.phase),
        ...perform('checkEndings'),
        when(not(isOver(this.lowering)), perform(open, entering)),
        ...skipping(),
      ],
    );
  }

  /** A seat may have resigned while its action waited for an answer. */
  private keepsTurn(me: Expr): Expr {
    const { ctx, pauses } = this.lowering;
    const forfeited = pauses && ctx.recall<Store>('forfeited');
    return and(read(ctx.registers.again), forfeited ? not(read(forfeited, me)) : TRUE);
  }

  /** Runs effects and their triggers outside an action, and leaves if they finish the game. */
  private stage(effects: Statement[], me: Expr, leave: Statement): Statement[] {
    const { ctx } = this.lowering;
    if (effects.length === 0 || !this.settle) return withTriggers(ctx, effects);
    return [...withTriggers(ctx, effects), ...perform(this.settle, me), when(isOver(this.lowering), [leave])];
  }

  private announce(type: 'turn_start' | 'turn_end', me: Expr, leave: Statement): Statement[] {
    const { ctx } = this.lowering;
    const event = ctx.events.get(type);
    return event ? this.stage([raise(ctx, event, me, [])], me, leave) : [];
  }

  private isIdle(phase: number): boolean {
    return !this.lowering.game.actions.some(
      (action) => !action.free && (action.phase === 0 || action.phase === phase),
    );
  }

  private inPhase(test: (id: number) => Expr): Expr {
    const { ctx, game } = this.lowering;
    const isNow = (id: number): Expr =>
      game.phases.length === 1 ? TRUE : equal(read(ctx.registers.phase), constant(id, 'phase'));
    return or(
      ...game.phases
        .map((_, i) => test(i + 1))
        .map((holds, i) => (holds === FALSE ? FALSE : and(isNow(i + 1), holds))),
    );
  }

  private wished(pending: Store | undefined): Expr {
    return pending ? isPresent(read(pending)) : FALSE;
  }

  /** Goes to the phase or seat that `go` or `turn_to` asked for, or else to the next. */
  private take(pending: Store | undefined, register: Store, usual: Statement[] = []): Statement[] {
    return pending
      ? [
          when(
            this.wished(pending),
            [write(register, [], read(pending)), write(pending, [], constant(0, pending.type))],
            usual,
          ),
        ]
      : usual;
  }

  /** Hands the turn on from seats that have dropped out. If all have, it comes back round. */
  private passOverEliminated(): Statement[] {
    const { ctx } = this.lowering;
    const { turn } = ctx.registers;
    const eliminated = ctx.recall<Store>('eliminated');
    if (!eliminated) return [];
    const passOne = (): Statement[] => [
      when(read(eliminated, read(turn)), [write(turn, [], seatAfter(ctx, read(turn), 1))]),
    ];
    return [forEach(ctx.every('seat'), passOne, 'seat')];
  }

  private defineLeavePhase(): string {
    const { ctx, game } = this.lowering;
    const { phase } = ctx.registers;
    return defineFunction(
      ctx,
      ctx.claimName('leave_phase'),
      'Runs the phase\'s "exit", and moves on to the next.',
      { me: 'seat' },
      'void',
      (me) => {
        const following = game.phases.map(({ next }, i) => {
          const listed = constant(((i + 1) % game.phases.length) + 1, 'phase');
          const chosen: Variable = { name: 'chosen', type: 'phase' };
          if (!next) return [write(phase, [], listed)];
          return [
            declare(chosen, call(next, 'phase', me)),
            write(phase, [], cond(isPresent(local(chosen)), local(chosen), listed)),
          ];
        });
        return [
          ...this.stage(
            dispatch(
              read(phase),
              1,
              game.phases.map(({ exit }) => perform(exit, me)),
            ),
            me,
            returns(),
          ),
          ...this.take(this.nextPhase, phase, dispatch(read(phase), 1, following)),
        ];
      },
    );
  }

  private defineCloseTurn(leave: string): string {
    const { ctx, game } = this.lowering;
    const { turn } = ctx.registers;
    return defineFunction(
      ctx,
      ctx.claimName('close_turn'),
      'Ends the turn. Gives whether the phase ended too.',
      { me: 'seat' },
      'boolean',
      (me) => {
        const [leaving, together]: Variable[] = [
          { name: 'leaving', type: 'boolean' },
          { name: 'together', type: 'boolean' },
        ];
        const isDone = this.inPhase((id) => {
          const { until, turn: who } = game.phases[id - 1];
          return until ? call(until, 'boolean', me) : who === 'all' ? TRUE : FALSE;
        });
        return [
          ...this.announce('turn_end', me, returns(FALSE)),
          declare(
            together,
            this.inPhase((id) => (game.phases[id - 1].turn === 'all' ? TRUE : FALSE)),
          ),
          declare(leaving, or(this.wished(this.nextPhase), isDone)),
          when(local(leaving), perform(leave, me)),
          ...ctx.variables.flatMap(({ lastsOneTurn, reset }) => (lastsOneTurn ? perform(reset) : [])),
          ...this.take(this.nextSeat, turn, [
            when(not(local(together)), [write(turn, [], seatAfter(ctx, me, 1))]),
          ]),
          ...this.passOverEliminated(),
          returns(local(leaving)),
        ];
      },
    );
  }

  private defineOpenTurn(leave: string): string {
    const { ctx, game, uses } = this.lowering;
    const { turn, phase, turn_skipped: skipped } = ctx.registers;
    const me = read(turn);
    return defineFunction(
      ctx,
      ctx.claimName('open_turn'),
      'Starts a turn, after entering its phase if that is new.',
      { is_new: 'boolean' },
      'void',
      (isNew) => {
        const enter = [
          ...this.stage(
            dispatch(
              read(phase),
              1,
              game.phases.map((one) => perform(one.enter, me)),
            ),
            me,
            returns(),
          ),
          ...this.take(this.nextSeat, turn),
          ...(this.nextSeat ? this.passOverEliminated() : []),
        ];
        const entering: Variable = { name: 'entering', type: 'boolean', mutable: true };
        const passesOn = or(
          this.wished(this.nextPhase),
          this.inPhase((id) => (this.isIdle(id) ? TRUE : FALSE)),
        );
        const moveOn = [
          ...perform(leave, me),
          ...this.take(this.nextSeat, turn),
          ...perform('checkEndings'),
          when(isOver(this.lowering), [returns()]),
        ];
        const meter = runNative(
          'spend',
          text(ctx.site('phases', ctx.spec.root.entries.get('phases')?.key.span ?? ctx.spec.root.span)),
        );
        const start = this.announce('turn_start', me, returns());
        return [
          ...(this.phasesEnd && passesOn !== FALSE
            ? [
                declare(entering, isNew),
                loop(local(entering), [
                  meter,
                  ...enter,
                  assign(entering, passesOn),
                  when(local(entering), moveOn),
                ]),
              ]
            : [when(isNew, enter)]),
          ...(uses.skip ? [when(not(read(skipped)), start)] : start),
        ];
      },
    );
  }
}
