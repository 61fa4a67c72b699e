/** Makes a game that tells a `Recorder` which rules fire. Shipped engines carry none of this. */
import {
  and,
  applyRay,
  binary,
  cast,
  constant,
  evaluateCall,
  forEachNode,
  frameOfRay,
  has,
  local,
  native,
  read,
  returns,
  rewrite,
  runNative,
  when,
  type CheckedGame,
  type Expr,
  type IrFunction,
  type Program,
  type Ray,
  type Statement,
  type Variable,
} from '../../compiler/index.js';
import {
  internalsOf,
  natives,
  parseSite,
  type Game,
  type MutablePosition,
  type Rules,
} from '../../runtime/index.js';
import type { Recorder } from './recorder.js';

/** Marks travel in the event log, which look-ahead never writes to. No real entry has this audience. */
const MARK = -0x40000001;
const PLAYING = ['setUp', 'begin', 'applyMove', 'advance', 'checkEndings', 'checkFinalEndings'] as const;

/** `actions.sow (my-game.yaml:12)` gives `actions.sow`. */
export const ruleOfSite = (site: string): string => parseSite(site).rule;

function mark(index: Expr): Statement {
  return when(native('recording', 'boolean'), [runNative('record', index, constant(MARK))]);
}

export class Instruments {
  /** With a mark in each trigger and at each change of phase. */
  readonly program: Program;
  /** By the number of its mark. */
  private readonly marked: string[];

  constructor(
    private readonly checked: CheckedGame,
    private readonly plain: Program,
  ) {
    const { events, names, registers } = checked.ctx;
    const handlers = [...events.values()].flatMap((event) => event.handlers);
    const ruleOf = (name: string): string => ruleOfSite(checked.ctx.functions.get(name)?.about ?? name);
    this.marked = [...names.phase.map((phase) => `phases.${phase}`), ...handlers.map(ruleOf)];
    const phaseNow = binary('-', cast(read(registers.phase), 'number'), constant(1));
    const instrumented = (fn: IrFunction): IrFunction => {
      const body = fn.body.flatMap((statement) =>
        rewrite(statement, (node) =>
          node.op === 'write' && node.store === registers.phase ? [node, mark(phaseNow)] : undefined,
        ),
      );
      if (fn.name === 'begin') return { ...fn, body: [mark(phaseNow), ...body] };
      const trigger = handlers.indexOf(fn.name);
      return { ...fn, body: trigger < 0 ? body : markedInside(body, constant(names.phase.length + trigger)) };
    };
    const functions = new Map([...plain.functions].map(([name, fn]) => [name, instrumented(fn)]));
    this.program = { ...plain, functions };
  }

  /** The triggers whose marks an optimised program still has. The others can never fire. */
  liveIn({ functions }: Program): Set<string> {
    const live = new Set<string>();
    for (const { body } of functions.values()) {
      forEachNode(body, (node) => {
        if (node.op !== 'native' || node.name !== 'record') return;
        const [index, audience] = node.args;
        if (index.op === 'const' && audience.op === 'const' && audience.value === MARK)
          live.add(this.marked[index.value]);
      });
    }
    return live;
  }

  /** Wraps a game that was made from `program`. It takes the marks out of the log before they become events. */
  listening(game: Game, recorder: Recorder): Game {
    const { p, rules, withRules } = internalsOf(game);
    const noteMove = this.moveNoter(recorder);
    const wrapped = PLAYING.map((name) => {
      const rule = rules[name] as (first: number, second: number) => unknown;
      const listener = (first: number, second: number): unknown => {
        const given = p.log;
        if (!given && !recorder.isListening) return rule(first, second);
        const log = (p.log = given ?? []);
        const start = log.length;
        try {
          if (name === 'applyMove' && recorder.isListening && natives.recording(p))
            noteMove(p, first, second);
          return rule(first, second);
        } finally {
          this.takeMarks(log, start, recorder);
          p.log = given;
        }
      };
      return [name, listener];
    });
    return withRules(Object.fromEntries(wrapped) as Partial<Rules>);
  }

  private takeMarks(log: number[], start: number, recorder: Recorder): void {
    let kept = start;
    for (let at = start; at < log.length; at += 2) {
      if (log[at + 1] !== MARK) {
        log[kept++] = log[at];
        log[kept++] = log[at + 1];
      } else if (recorder.isListening) recorder.fired.add(this.marked[log[at]]);
    }
    if (kept < log.length) log.length = kept;
  }

  /** A move does not say which ray made it, so the plain evaluator tries the rays that have not fired yet. */
  private moveNoter({ fired }: Recorder): (p: MutablePosition, me: number, move: number) => void {
    const functions = new Map(this.plain.functions);
    const program = { ...this.plain, functions };
    const actions = this.checked.actions.map(({ about, rays }, index) => ({
      rule: ruleOfSite(about),
      rays: rays.map((ray) => {
        const test = this.rayTest(ray, index);
        functions.set(test.name, test);
        return { rule: ruleOfSite(ray.about), test: test.name };
      }),
    }));
    const actionMask = (1 << program.descriptor.actionBits) - 1;
    return (p, me, move) => {
      const { rule, rays } = actions[move & actionMask];
      fired.add(rule);
      for (const ray of rays) {
        if (!fired.has(ray.rule) && evaluateCall(program, p, ray.test, [me, move])) fired.add(ray.rule);
      }
    };
  }

  private rayTest(ray: Ray, action: number): IrFunction {
    const seat: Variable = { name: 'me', type: 'seat', present: true };
    const me = local(seat);
    const [from, to] = this.plain.actions[action].args;
    const frame = frameOfRay(this.checked.ctx, ray, me, from);
    const test = and(
      binary('==', { op: 'kindAt', type: 'kind', cell: from }, constant(ray.kind, 'kind')),
      applyRay(ray, ray.origin, me, from),
      has(
        { op: 'walk', type: { of: 'cell' }, path: applyRay(ray, ray.path, me, from), start: from, frame },
        to,
      ),
      applyRay(ray, ray.landing, me, from, to),
    );
    const name = `${action} ${ray.about}`;
    return {
      name,
      about: ray.about,
      params: [seat, this.plain.move],
      returns: 'boolean',
      body: [returns(test)],
    };
  }
}

/** A trigger that is one condition fires only when that holds. */
function markedInside(body: readonly Statement[], index: Expr): Statement[] {
  const [only] = body;
  if (body.length !== 1 || only.op !== 'if' || only.else.length > 0) return [mark(index), ...body];
  return [{ ...only, then: [mark(index), ...only.then] }];
}
