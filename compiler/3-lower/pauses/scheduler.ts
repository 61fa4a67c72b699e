/**
 * Puts questions to the seats, and resumes the effects that wait for them. The stack holds a run of frames for each
 * paused effect, with its question's frame on top. Only a round in which several seats act can leave more than one.
 */
import { AFTER_SETUP } from '../../../runtime/index.js';
import { canName } from '../../2-analyze/builtins/turns.js';
import { seatBit } from '../../2-analyze/events.js';
import type { Action } from '../../2-analyze/model.js';
import { onStack, pauseStores, plus, type PauseStores } from '../../2-analyze/pause-stores.js';
import {
  and,
  binary,
  call,
  cast,
  cond,
  constant,
  dispatch,
  equal,
  FALSE,
  forEach,
  isPresent,
  loop,
  native,
  not,
  or,
  range,
  read,
  returns,
  run,
  runNative,
  text,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Type } from '../../ir/nodes.js';
import { isOver } from '../endings.js';
import { defineFunction, letting, perform, type Lowering } from '../lowering.js';
import type { Stack } from './stack.js';
import { substitute } from '../../ir/traverse.js';

/** The words of a question's frame before its own values. `tested`: its action may still be refused. */
export const HEADER = { frame: 0, length: 1, seats: 2, again: 3, skip: 4, tested: 5 } as const;
export const HEADER_WORDS = Object.keys(HEADER).length;

const PAUSED_AGAIN = constant(-1);
const ZERO = constant(0);

export class Scheduler {
  private readonly stores: PauseStores;
  private readonly names: Record<'suspend' | 'open' | 'resume' | 'finishes' | 'carryOn', string>;

  constructor(
    private readonly lowering: Lowering,
    private readonly stack: Stack,
  ) {
    const { ctx } = lowering;
    this.stores = pauseStores(ctx);
    this.names = {
      suspend: ctx.claimName('suspend'),
      open: ctx.claimName('open_question'),
      resume: ctx.claimName('resume'),
      finishes: ctx.claimName('can_finish'),
      carryOn: ctx.claimName('carry_on'),
    };
  }

  private header(word: keyof typeof HEADER): Expr {
    return onStack(this.lowering.ctx)(constant(HEADER[word]));
  }

  isAsked(seat: Expr): Expr {
    return isPresent(binary('&', this.header('seats'), seatBit(seat)));
  }

  /** Wraps the function that tries an action which may pause. It is refused unless some answers let it stand. */
  suspending(action: Action, attempt: string, refusal: Expr | undefined): string {
    const { ctx, game } = this.lowering;
    const { names, stores } = this;
    const isJoint = game.phases.some(({ turn }, i) => turn === 'all' && [0, i + 1].includes(action.phase));
    const mayFinish: Expr = { op: 'suppose', type: 'boolean', effects: [], value: this.isAnswerable() };
    const parameters = { me: 'seat', move: 'number' } as const;
    return defineFunction(
      ctx,
      ctx.claimName(`start_${action.name}`),
      action.about,
      parameters,
      'number',
      (me, move) =>
        letting('earlier', isJoint ? read(stores.top) : ZERO, (earlier) =>
          letting('refusal', call(attempt, 'number', me, move), (result) => [
            when(not(read(stores.unwinding)), [returns(result)]),
            ...perform(names.suspend, refusal ? TRUE : FALSE),
            ...(refusal ? [when(not(mayFinish), [returns(refusal)])] : []),
            ...(isJoint ? this.sinking(earlier) : []),
            returns(ZERO),
          ]),
        ),
    );
  }

  /** Whether the answer just noted leaves the paused action unable to stand. */
  isDeadEnd(): Expr {
    const value = call(this.names.finishes, 'boolean');
    return and(isPresent(this.header('tested')), not({ op: 'suppose', type: 'boolean', effects: [], value }));
  }

  private isAnswerable(): Expr {
    return or(call(this.names.open, 'boolean'), call(this.names.finishes, 'boolean'));
  }

  /** Moves the newest paused effect under the earlier ones, by way of the event queue. */
  private sinking(earlier: Expr): Statement[] {
    const { stack, top } = this.stores;
    const words = (from: Expr, to: Expr, body: (at: Expr) => Statement): Statement =>
      forEach(range('number', from, to), (at) => [body(at)], 'at');
    const copy = (at: Expr): Statement => runNative('enqueue', read(stack, at));
    const moving = letting('first', native('queueSize', 'number'), (first) => [
      words(plus(earlier, 1), read(top), copy),
      words(constant(1), earlier, copy),
      words(constant(1), read(top), (at) =>
        write(stack, [at], native('queued', 'number', plus(plus(first, at), -1))),
      ),
      runNative('dropQueue', first),
    ]);
    return [when(isPresent(earlier), moving)];
  }

  /** `questions` are in the order of their frames, from `lowest`. `passTurn` and `start` may pause. */
  define(
    questions: readonly Action[],
    lowest: number,
    resumeFrame: string,
    passTurn: string,
    start: string,
  ): void {
    const { ctx } = this.lowering;
    const { names, stack, lowering } = this;
    const { question, turn: ownTurn, then, top, unwinding, held, answers } = this.stores;
    const { turn, again, turn_skipped: skip } = ctx.registers;
    const define = (
      name: string,
      about: string,
      parameters: Record<string, Type>,
      type: Type,
      body: (...args: Expr[]) => Statement[],
    ): string => defineFunction(ctx, name, about, parameters, type, body);
    const site = ctx.functions.get(questions[0].effects)!.about;

    define(
      names.suspend,
      'Puts the question on top of the frames that were saved for it.',
      { tested: 'boolean' },
      'void',
      (tested) => {
        const [length, flags] = [
          read(held, constant(HEADER.length)),
          { again: read(again), skip: read(skip), tested },
        ];
        return [
          ...Object.entries(flags).map(([word, flag]) =>
            write(held, [constant(HEADER[word as keyof typeof flags])], cast(flag, 'number')),
          ),
          ...stack.grow(length, site, (put) => [
            forEach(range('number', ZERO, plus(length, -1)), (at) => [put(at, read(held, at))], 'at'),
          ]),
          write(unwinding, [], FALSE),
        ];
      },
    );

    define(
      names.open,
      'Puts the top question. Gives whether any seat that is asked has an answer.',
      {},
      'boolean',
      () => {
        const cases = questions.map((action) => {
          const taking = (seat: Expr): Statement[] => [
            write(ownTurn, [], read(turn)),
            ...(action.question?.isJoint ? [] : [write(turn, [], seat)]),
            write(again, [], TRUE),
            returns(TRUE),
          ];
          const trying = (seat: Expr): Statement[] => [
            when(call(canName(ctx, action.id), 'boolean', seat), taking(seat)),
          ];
          const { showing } = action.question!;
          const show = (seat: Expr): Statement[] => [
            when(
              this.isAsked(seat),
              substitute(showing, new Map([[action.me, seat], ...lowering.pauses!.keptBy(action)])),
            ),
          ];
          return [
            write(question, [], constant(action.id, 'action')),
            ...(showing.length > 0 ? [forEach(ctx.every('seat'), show, 'seat')] : []),
            forEach(ctx.every('seat'), trying, 'seat'),
          ];
        });
        return [
          ...letting('frame', stack.peek(), (frame) => dispatch(frame, lowest, cases)),
          write(question, [], constant(0, 'action')),
          returns(FALSE),
        ];
      },
    );

    const about = 'Goes on with the top effect. Gives its refusal, 0, or -1 if it has paused again.';
    define(names.resume, about, {}, 'number', () =>
      letting('tested', cast(this.header('tested'), 'boolean'), (tested) => [
        when(isPresent(read(ownTurn)), [
          write(turn, [], read(ownTurn)),
          write(ownTurn, [], constant(0, 'seat')),
        ]),
        write(question, [], constant(0, 'action')),
        write(again, [], cast(this.header('again'), 'boolean')),
        write(skip, [], cast(this.header('skip'), 'boolean')),
        ...stack.drop(this.header('length')),
        ...letting('refusal', call(resumeFrame, 'number'), (refusal) => [
          forEach(ctx.every('seat'), (seat) => [write(answers, [seat, ZERO], ZERO)], 'seat'),
          when(not(read(unwinding)), [returns(refusal)]),
          ...perform(names.suspend, tested),
          returns(PAUSED_AGAIN),
        ]),
      ]),
    );

    define(
      names.finishes,
      'Whether the top effect can go on to a position that its action allows.',
      {},
      'boolean',
      () =>
        letting('refusal', call(names.resume, 'number'), (refusal) => [
          returns(cond(equal(refusal, PAUSED_AGAIN), this.isAnswerable(), equal(refusal, ZERO))),
        ]),
    );

    define(
      names.carryOn,
      'Runs what is paused, and then what follows it, until a seat must answer.',
      {},
      'void',
      () => {
        const following = letting('next', read(then), (next) => [
          write(then, [], ZERO),
          when(
            binary('>', next, ZERO),
            perform(passTurn, cast(next, 'seat')),
            perform(start, equal(next, constant(AFTER_SETUP.enter))),
          ),
          when(read(unwinding), perform(names.suspend, FALSE)),
        ]);
        const waiting = [when(call(names.open, 'boolean'), [returns()]), run(call(names.resume, 'number'))];
        return [
          loop(and(not(isOver(lowering)), or(isPresent(read(top)), isPresent(read(then)))), [
            runNative('spend', text(site)),
            when(isPresent(read(top)), waiting, following),
          ]),
          ...this.clearing(),
        ];
      },
    );

    define(
      'advance',
      'Resumes the effect that was answered, or else passes the turn.',
      { me: 'seat' },
      'void',
      (me) => [
        when(
          isPresent(read(question)),
          [when(not(isOver(lowering)), [run(call(names.resume, 'number'))])],
          [write(then, [], cast(me, 'number'))],
        ),
        ...perform(names.carryOn),
      ],
    );
    define(
      'begin',
      'Starts the first turn, once the setup has its answers.',
      { entering: 'boolean' },
      'void',
      (entering) => [
        when(read(unwinding), perform(names.suspend, FALSE)),
        when(
          isPresent(read(question)),
          [run(call(names.resume, 'number'))],
          [write(then, [], cond(entering, constant(AFTER_SETUP.enter), constant(AFTER_SETUP.start)))],
        ),
        ...perform(names.carryOn),
      ],
    );
  }

  /** Forgets all that is paused, as when the game has ended. */
  clearing(): Statement[] {
    const { question, turn, then, top } = this.stores;
    return [
      when(isPresent(read(top)), this.stack.drop(read(top))),
      ...[question, turn, then].map((store) => write(store, [], constant(0, store.type))),
    ];
  }
}
