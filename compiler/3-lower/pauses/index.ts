/** Lowers `ask`: a paused effect is a stack of frames in the position, so that undo, hashing and search need nothing new. */
import type { PausedInfo } from '../../../runtime/index.js';
import type { Context } from '../../2-analyze/context.js';
import type { Action } from '../../2-analyze/model.js';
import { inRowOrder, onStack, pauseStores, readRow } from '../../2-analyze/pause-stores.js';
import { answerOf } from '../../2-analyze/questions.js';
import { buriedQuestion } from '../../diagnostics/catalogue/check.js';
import {
  and,
  call,
  cast,
  constant,
  declare,
  dispatch,
  equal,
  isSet,
  local,
  not,
  read,
  returns,
  run,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Statement, Variable } from '../../ir/nodes.js';
import { rewrite } from '../../ir/traverse.js';
import { LIMITS } from '../../limits.js';
import { defineFunction, letting, type Lowering } from '../lowering.js';
import { Audiences } from './audiences.js';
import { pausingCalls } from './pausing.js';
import { Resumable, type Resuming } from './resumable.js';
import { defineSavedEvents } from './saved-events.js';
import { HEADER, HEADER_WORDS, Scheduler } from './scheduler.js';
import { Sites } from './simple-sites.js';
import { lengthOf, Stack, withinLimit, writeRow } from './stack.js';

export { checkAskers, questionsAfter } from './pausing.js';

export class Pauses {
  readonly scheduler: Scheduler;
  /** The wrappers at which unwinding ends. */
  readonly stops = new Set<string>();
  private readonly stack: Stack;
  private readonly questions: readonly Action[];
  /** By question: the variables of its frame that the choices read. */
  private readonly readers = new Map<Action, string[]>();

  constructor(private readonly lowering: Lowering) {
    const { ctx, game } = lowering;
    this.stack = new Stack(ctx);
    this.scheduler = new Scheduler(lowering, this.stack);
    this.questions = game.actions.filter(({ question }) => question);
    for (const action of this.questions) {
      defineAnswer(ctx, action);
      this.readers.set(
        action,
        action.question!.kept.map(({ name }) => ctx.claimName(`${action.name}_${name}`)),
      );
    }
  }

  /** Whether an action is on offer to a seat, as far as the open question decides. */
  offers({ id, question, free }: Action, me: Expr): Expr {
    const open = read(pauseStores(this.lowering.ctx).question);
    if (free) return TRUE;
    return question
      ? and(equal(open, constant(id, 'action')), this.scheduler.isAsked(me))
      : equal(open, constant(0, 'action'));
  }

  /** What a question's choices read in place of the paused effect's variables. */
  keptBy(action: Action): [Variable, Expr][] {
    const names = this.readers.get(action) ?? [];
    return (action.question?.kept ?? []).map((variable, i) => [variable, call(names[i], variable.type)]);
  }

  /** Rewrites the functions that may pause. Every other function must have been defined. */
  transform(): PausedInfo {
    const { ctx, game } = this.lowering;
    const { stack, questions } = this;
    const [passTurn, start] = [
      ['advance', 'pass_turn'],
      ['begin', 'start_play'],
    ].map(([entry, wanted]) => {
      const name = ctx.claimName(wanted);
      ctx.functions.set(name, { ...ctx.functions.get(entry)!, name });
      ctx.functions.delete(entry);
      return name;
    });
    const pausing = pausingCalls(ctx, game.actions, this.stops);
    const sitesOf = (name: string, callees: ReadonlySet<string>): Sites => {
      const span = ctx.sites.get(ctx.functions.get(name)!.about) ?? ctx.spec.root.span;
      return new Sites(callees, (call) => ctx.abandon(buriedQuestion(call.name), span));
    };
    const sites = new Map([...pausing].map(([name, callees]) => [name, sitesOf(name, callees)]));
    const audiences = new Audiences(ctx);
    const functions = audiences.track(
      [...sites].map(([name, own]) => {
        const fn = ctx.functions.get(name)!;
        return { ...fn, body: own.simplified(fn.body) };
      }),
    );
    for (const fn of functions) ctx.functions.set(fn.name, fn);

    const lowest = stack.frames.length + 1;
    for (const action of questions) this.defineAsk(action, audiences.of(action.question!.ask));
    const asks = new Set(questions.map(({ question }) => question!.ask));
    const hasTriggers = [...ctx.events.values()].some(({ handlers }) => handlers.length > 0);
    const resuming: Resuming = {
      ctx,
      stack,
      asks,
      events: hasTriggers ? defineSavedEvents(ctx, stack) : undefined,
      resumeFrame: ctx.claimName('resume_frame'),
      resumeName: (name) => ctx.memo(`resume ${name}`, () => ctx.claimName(`resume_${name}`)),
    };
    const first = stack.frames.length + 1;
    const cases = functions
      .filter(({ name }) => !asks.has(name))
      .flatMap((fn) =>
        new Resumable(resuming, fn, sites.get(fn.name)!, audiences.of(fn.name))
          .define()
          .map((): Statement[] => {
            const resumed = call(resuming.resumeName(fn.name), fn.returns);
            return fn.returns === 'number' ? [returns(resumed)] : [run(resumed)];
          }),
      );
    defineFunction(
      ctx,
      resuming.resumeFrame,
      'Goes on with the frame on top of the stack.',
      {},
      'number',
      () => [
        ...letting('frame', stack.peek(), (frame) => dispatch(frame, first, cases)),
        returns(constant(0)),
      ],
    );
    this.scheduler.define(questions, lowest, resuming.resumeFrame, passTurn, start);
    this.holdEndings();
    for (const [name, fn] of [...ctx.functions])
      ctx.functions.set(name, this.lookingAhead(fn, pausing, audiences));
    return { slot: pauseStores(ctx).question.slot, size: LIMITS.pausedValues, frames: stack.frames };
  }

  /** The function that asks writes the question's frame, which goes on the stack once the others are there. */
  private defineAsk(action: Action, masks: ReadonlyMap<Variable, Variable>): void {
    const { ctx } = this.lowering;
    const { ask, kept, prompt, card, isJoint } = action.question!;
    const { params, about, body } = ctx.functions.get(ask)!;
    const [seats, ...others] = params;
    const row = inRowOrder(others);
    const flags = ['again', 'skip', 'tested'].map((name): Variable => ({ name, type: 'boolean' }));
    const all = [seats, ...flags, ...row];
    const placeOf = (variable: Variable): number => all.indexOf(others[kept.indexOf(variable)]);
    const frame = this.stack.add(action.name, all, masks, {
      question: {
        action: action.id,
        prompt: prompt.map((part) => (typeof part === 'string' ? part : placeOf(part))),
        ...(card && { card: placeOf(card) }),
        ...(isJoint && { isJoint }),
      },
    });
    const put = (offset: Expr, word: Expr): Statement => write(pauseStores(ctx).held, [offset], word);
    const words = lengthOf([...new Array<Expr>(HEADER_WORDS).fill(frame), ...row.map(local)]);
    ctx.define(ask, about, params, 'void', [
      put(constant(HEADER.frame), frame),
      put(
        constant(HEADER.length),
        withinLimit(words, LIMITS.pausedValues, 'The number of values that a question keeps', about),
      ),
      put(constant(HEADER.seats), local(seats)),
      ...writeRow(put, HEADER_WORDS, row.map(local)),
      ...body,
    ]);
    const { values } = readRow(
      onStack(ctx),
      HEADER_WORDS,
      row.map(({ type }) => type),
    );
    this.readers
      .get(action)!
      .forEach((name, i) =>
        ctx.define(name, about, [], kept[i].type, [returns(values[row.indexOf(others[i])])]),
      );
  }

  /** No ending is tested in the middle of an effect. A free action may end the game all the same. */
  private holdEndings(): void {
    const { ctx } = this.lowering;
    const { question } = pauseStores(ctx);
    const isOpen = not(equal(read(question), constant(0, 'action')));
    for (const name of ['checkEndings', 'checkFinalEndings']) {
      const fn = ctx.functions.get(name)!;
      ctx.functions.set(name, { ...fn, body: [when(isOpen, [returns()]), ...fn.body] });
    }
  }

  /** Look-ahead runs effects as far as their first question. */
  private lookingAhead(
    fn: IrFunction,
    pausing: ReadonlyMap<string, unknown>,
    audiences: Audiences,
  ): IrFunction {
    const { ctx } = this.lowering;
    const isGoing = not(read(pauseStores(ctx).unwinding));
    const stopping = (node: AnyNode): AnyNode | undefined => {
      if (node.op !== 'suppose') return undefined;
      const at = node.effects.findIndex(
        (it) => it.op === 'do' && it.value.op === 'call' && pausing.has(it.value.name),
      );
      if (at < 0) return undefined;
      const effects = node.effects.map((it, i) => (i > at && it.op !== 'declare' ? when(isGoing, [it]) : it));
      return {
        ...node,
        effects: [...effects, write(pauseStores(ctx).unwinding, [], cast(constant(0), 'boolean'))],
      };
    };
    return {
      ...fn,
      body: fn.body.map((it) => audiences.withPublicArguments(rewrite(it, stopping), ctx.functions)),
    };
  }
}

/** Answering only notes the answer. The effect goes on once the round is complete. */
function defineAnswer(ctx: Context, { effects, about, me, args }: Action): void {
  const { answers } = pauseStores(ctx);
  const row = inRowOrder(args.map(answerOf));
  const variables = row.map(({ type }): Variable => ({ name: isSet(type) ? 'members' : 'answer', type }));
  const values = variables.map(local);
  const put = (offset: Expr, word: Expr): Statement => write(answers, [local(me), offset], word);
  ctx.define(effects, about, ctx.functions.get(effects)!.params, 'void', [
    ...variables.map((variable, i) => declare(variable, row[i])),
    put(
      constant(0),
      withinLimit(lengthOf(values), LIMITS.answerValues, 'The number of values in an answer', about),
    ),
    ...writeRow(put, 1, values),
  ]);
}
