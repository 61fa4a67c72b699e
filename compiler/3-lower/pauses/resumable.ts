/**
 * Makes a function resumable, as Binaryen's Asyncify does. After each call that may pause it saves its live variables
 * and returns. A second copy loads them and skips ahead to that call.
 */
import type { Context } from '../../2-analyze/context.js';
import { inRowOrder, pauseStores } from '../../2-analyze/pause-stores.js';
import { innerType } from '../../2-analyze/types.js';
import { decimalAcrossQuestion } from '../../diagnostics/catalogue/check.js';
import {
  and,
  assign,
  binary,
  call,
  cond,
  constant,
  declare,
  dispatch,
  equal,
  local,
  native,
  nothingOf,
  or,
  read,
  returns,
  run,
  runNative,
  when,
} from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables, rewrite } from '../../ir/traverse.js';
import { perform } from '../lowering.js';
import type { SavedEvents } from './saved-events.js';
import type { Sites } from './simple-sites.js';
import type { Stack } from './stack.js';

export interface Resuming {
  readonly ctx: Context;
  readonly stack: Stack;
  readonly events: SavedEvents | undefined;
  /** The functions that ask. They always pause, and the effect goes on after them. */
  readonly asks: ReadonlySet<string>;
  /** Goes on with the frame on top of the stack. */
  readonly resumeFrame: string;
  resumeName(fn: string): string;
}

interface Site {
  readonly frame: Expr;
  readonly number: number;
  readonly saved: readonly Variable[];
  /** Its variables that are places in the event queue. The last is where the waiting events start. */
  readonly marks: readonly Variable[];
  /** The function that pushes its frame. */
  readonly save: string;
}

export class Resumable {
  private readonly found = new Map<Statement, Site>();
  private readonly at: Variable = { name: 'resume_at', type: 'number', mutable: true };

  constructor(
    private readonly resuming: Resuming,
    private readonly fn: IrFunction,
    private readonly sites: Sites,
    private readonly masks: ReadonlyMap<Variable, Variable>,
  ) {
    this.survey(fn.body, fn.params, [], true);
  }

  /** Defines both copies, and gives the numbers of the frames that the second goes on from. */
  define(): number[] {
    const { ctx, resumeName } = this.resuming;
    const { name, about, params, returns: type, body } = this.fn;
    ctx.define(name, about, params, type, this.pausing(body));
    const sites = [...this.found.values()];
    if (sites.length > 0) ctx.define(resumeName(name), about, [], type, this.resumed(sites));
    return sites.map(({ number }) => number);
  }

  /** `later` is all that may run after the block. A call with nothing after it needs no frame. */
  private survey(
    block: readonly Statement[],
    outer: readonly Variable[],
    later: readonly AnyNode[],
    isLast: boolean,
  ): void {
    const scope = [...outer];
    block.forEach((statement, i) => {
      const rest = block.slice(i + 1);
      const isTail = isLast && rest.length === 0;
      const after = [...rest, ...later];
      const callee = this.sites.callOf(statement)?.name;
      if (callee && (!isTail || this.resuming.asks.has(callee))) {
        const read = new Set(after.flatMap((node) => freeVariables(node)));
        this.add(
          statement,
          scope.filter((variable) => read.has(variable)),
        );
      } else if (statement.op === 'if') {
        for (const branch of [statement.then, statement.else]) this.survey(branch, scope, after, isTail);
      } else if (statement.op === 'while') this.survey(statement.body, scope, [statement, ...after], false);
      if (statement.op === 'declare') scope.push(statement.binds);
    });
  }

  private add(statement: Statement, live: readonly Variable[]): void {
    const { ctx, stack, events } = this.resuming;
    const { name, about } = this.fn;
    const marks = live.filter((variable) => ctx.queueMarks.has(variable));
    const values = live.filter((variable) => !marks.includes(variable));
    const saved = inRowOrder([...new Set([...values, ...values.flatMap((it) => this.masks.get(it) ?? [])])]);
    for (const { name: local, type } of saved)
      if (innerType(type) === 'decimal')
        ctx.abandon(decimalAcrossQuestion(local), ctx.sites.get(about) ?? ctx.spec.root.span);
    const place = `${name}.${this.found.size + 1}`;
    const frame = stack.add(place, saved, this.masks);
    const params = [...saved, ...marks].map((variable) => ({ ...variable, mutable: false }));
    const given = params.map(local);
    const queue = given.slice(saved.length);
    const save = ctx.define(ctx.claimName(`pause_${place}`), about, params, 'void', [
      ...queue.slice(-1).flatMap((first) => perform(events?.save, first)),
      ...queue.slice(0, -1).map((first) => runNative('dropQueue', first)),
      ...stack.push(frame, given.slice(0, saved.length), about),
    ]);
    this.found.set(statement, { frame, number: stack.frames.length, saved, marks, save });
  }

  /** What follows a site's call. */
  private leaving(statement: Statement): Statement[] {
    const { ctx, asks } = this.resuming;
    const site = this.found.get(statement);
    if (!site) return [];
    const { returns: type } = this.fn;
    const leave = [
      ...perform(site.save, ...[...site.saved, ...site.marks].map(local)),
      returns(type === 'void' ? undefined : nothingOf(type)),
    ];
    return asks.has(this.sites.callOf(statement)!.name)
      ? leave
      : [when(read(pauseStores(ctx).unwinding), leave)];
  }

  private pausing(block: readonly Statement[]): Statement[] {
    const end = block.findIndex((it) => this.resuming.asks.has(this.sites.callOf(it)?.name ?? ''));
    return (end < 0 ? block : block.slice(0, end + 1)).flatMap((statement): Statement[] => {
      if (statement.op === 'if')
        return [{ ...statement, then: this.pausing(statement.then), else: this.pausing(statement.else) }];
      if (statement.op === 'while') return [{ ...statement, body: this.pausing(statement.body) }];
      return [statement, ...this.leaving(statement)];
    });
  }

  private resumed(sites: readonly Site[]): Statement[] {
    const { stack, events } = this.resuming;
    const { at, fn } = this;
    const hoisted = new Set<Variable>(sites.flatMap(({ saved, marks }) => [...saved, ...marks]));
    const loads = sites.map(({ saved, marks }) => [
      ...stack.pop(saved, (values) => saved.map((variable, i) => assign(variable, values[i]))),
      ...marks.map((mark) => assign(mark, native('queueSize', 'number'))),
      ...(marks.length > 0 ? perform(events?.load) : []),
    ]);
    const rest = this.skipping(fn.body, false, hoisted);
    const body = [
      declare(at, stack.peek()),
      ...[...hoisted].map((variable) => declare(variable, nothingOf(variable.type))),
      ...dispatch(local(at), sites[0].number, loads),
      ...rest,
      ...(fn.returns === 'void' || rest.at(-1)?.op === 'return' ? [] : [returns(nothingOf(fn.returns))]),
    ];
    const copies = new Map(
      [...hoisted].map((variable) => [variable, { ...variable, mutable: true, present: false }]),
    );
    return body.map((statement) =>
      rewrite(statement, (node) => {
        if ('binds' in node) return { ...node, binds: copies.get(node.binds) ?? node.binds };
        return 'variable' in node
          ? { ...node, variable: copies.get(node.variable) ?? node.variable }
          : undefined;
      }),
    );
  }

  private sitesIn(block: readonly Statement[]): Site[] {
    return block.flatMap((statement) => {
      if (statement.op === 'if') return this.sitesIn([...statement.then, ...statement.else]);
      return statement.op === 'while' ? this.sitesIn(statement.body) : (this.found.get(statement) ?? []);
    });
  }

  private isWithin(block: readonly Statement[]): Expr {
    const sites = this.sitesIn(block);
    const [at, first, last] = [local(this.at), sites[0], sites[sites.length - 1]];
    if (sites.length < 2) return first ? equal(at, first.frame) : constant(0, 'boolean');
    return and(binary('>=', at, first.frame), binary('<=', at, last.frame));
  }

  /** A block that may be entered while `at` names a site in it. `isFresh`: it may also be entered in the usual way. */
  private skipping(block: readonly Statement[], isFresh: boolean, hoisted: Set<Variable>): Statement[] {
    const arrived = equal(local(this.at), constant(0));
    const hasSite = (statement: Statement): boolean => this.sitesIn([statement]).length > 0;
    const last = block.findLastIndex(hasSite);
    const assigning = (statement: Statement): Statement =>
      statement.op === 'declare'
        ? (hoisted.add(statement.binds), assign(statement.binds, statement.value))
        : statement;
    const result: Statement[] = [];
    let skipped: Statement[] = [];
    let mayBeFresh = isFresh;
    for (const statement of block.slice(0, last + 1)) {
      if (!hasSite(statement)) {
        if (mayBeFresh) skipped.push(...this.pausing([statement]).map(assigning));
        continue;
      }
      if (skipped.length > 0) result.push(when(arrived, skipped));
      skipped = [];
      const either = (usual: Expr, within: Expr): Expr =>
        mayBeFresh ? cond(arrived, usual, within) : within;
      const isHere = this.isWithin([statement]);
      if (statement.op === 'if') {
        const { test, then, else: otherwise } = statement;
        const [yes, no] = [then, otherwise].map((branch) =>
          mayBeFresh || branch.some(hasSite) ? this.skipping(branch, mayBeFresh, hoisted) : [],
        );
        const entersElse = mayBeFresh ? or(arrived, this.isWithin(otherwise)) : this.isWithin(otherwise);
        result.push(
          when(either(test, this.isWithin(then)), yes, no.length > 0 ? [when(entersElse, no)] : []),
        );
      } else if (statement.op === 'while') {
        const test = cond(arrived, statement.test, isHere);
        result.push({ ...statement, test, body: this.skipping(statement.body, true, hoisted) });
      } else {
        const usual = [assigning(statement), ...this.leaving(statement)];
        const resuming = [assign(this.at, constant(0)), ...this.resumingCall(statement).map(assigning)];
        result.push(when(isHere, resuming, mayBeFresh ? [when(arrived, usual)] : []));
      }
      mayBeFresh = true;
    }
    return [...result, ...this.pausing(block.slice(last + 1))];
  }

  private resumingCall(statement: Statement): Statement[] {
    const { asks, resumeFrame, resumeName } = this.resuming;
    const { name, type } = this.sites.callOf(statement)!;
    if (asks.has(name)) return [];
    const resuming =
      statement.op === 'declare'
        ? declare(statement.binds, call(resumeName(name), type))
        : run(call(resumeFrame, 'number'));
    return [resuming, ...this.leaving(statement)];
  }
}
