/** Traces an illegal action on the plain evaluator, as far as the first rule that it fails. */
import {
  and,
  applyRay,
  call,
  constant,
  evaluateCall,
  get,
  has,
  lineOf,
  lineText,
  mentions,
  perform,
  plainGame,
  returns,
  substitute,
  walkOf,
  type Action as Rule,
  type Argument,
  type Expr,
  type IrFunction,
  type Node,
  type Span,
  type Variable,
} from '../../compiler/index.js';
import {
  GameError,
  internalsOf,
  type Action,
  type Game,
  type Search,
  type Seat,
  type State,
  type Value,
} from '../../runtime/index.js';
import type { Blame } from '../protocol.js';
import { pseudoLegalMoves } from '../table/attempt.js';
import type { SoundAnalysis } from './bundle.js';

/** `depth` counts the tests that the action passed first. */
type Failure = Blame & { readonly depth: number };
type Bindings = Map<Variable, Expr>;

const QUESTION = 'why not';

export function blameAt(rule: string, span: Span): Blame {
  const line = lineOf(span);
  return { rule, file: span.file.path, line, text: lineText(span.file, line)?.trim() ?? '' };
}

function keySpan(node: Node | undefined, key: string): Span | undefined {
  return node?.kind === 'map' ? node.entries.get(key)?.key.span : undefined;
}

/** Where the action and its amendments write a key, in running order. */
function placesOf({ parts }: Rule, ...path: string[]): Blame[] {
  return parts.flatMap(({ rule, node }) => {
    const holder = path.slice(0, -1).reduce((at, key) => get(at, key), node);
    const span = keySpan(holder, path[path.length - 1]);
    return span ? [blameAt([rule, ...path].join('.'), span)] : [];
  });
}

function placeOf(rule: Rule, ...path: string[]): Blame {
  return placesOf(rule, ...path).at(0) ?? blameAt(rule.parts[0].rule, rule.span);
}

class Trace {
  private readonly me: Expr;

  constructor(
    private readonly analysis: SoundAnalysis,
    private readonly game: Game,
    private readonly state: State,
    private readonly search: Search,
    private readonly seat: Seat,
    private readonly action: Action,
  ) {
    this.me = constant(seat + 1, 'seat');
  }

  blame(): Blame | undefined {
    const { actionOf } = internalsOf(this.game);
    const text = this.game.formatAction(this.action);
    const move = pseudoLegalMoves(this.search, this.seat).find(
      (proposed) => this.game.formatAction(actionOf(this.state, this.seat, proposed)) === text,
    );
    if (move !== undefined) return this.againstPseudoLegal(move);
    const failures = this.analysis.checked.actions
      .filter(({ publicName }) => publicName === this.action.name)
      .map((rule) => this.againstOffering(rule));
    const [furthest] = failures.sort((a, b) => b.depth - a.depth);
    return furthest && { rule: furthest.rule, file: furthest.file, line: furthest.line, text: furthest.text };
  }

  /** It passes `if` and `choose`, which leaves `reject`, `ensure`, `priority`, `compulsory` and `prefer`. */
  private againstPseudoLegal(move: number): Blame {
    const rule = this.ruleOf(move);
    const refusal = this.search.refusalOf(this.seat + 1, move);
    if (refusal !== 0) return this.refuserOf(rule, move, this.search.descriptor.refusals[refusal - 1]);
    const legal = this.search.list(this.seat + 1).at(0);
    if (legal === undefined || this.tierOf(legal) === this.tierOf(move)) return placeOf(rule, 'prefer');
    const higher = this.ruleOf(legal);
    if (higher.priority === rule.priority) return placeOf(higher, 'compulsory');
    return placesOf(higher, 'priority').at(0) ?? placeOf(rule, 'priority');
  }

  /** The first tier that proposes a move. A compulsory move is proposed before the others of its priority. */
  private tierOf(move: number): number {
    const { search, seat } = this;
    return Array.from({ length: search.descriptor.tiers }).findIndex((_, tier) =>
      pseudoLegalMoves(search, seat, tier, tier + 1).includes(move),
    );
  }

  private refuserOf(rule: Rule, move: number, reason: string): Blame {
    const { actions, move: variable } = this.analysis.program;
    const args = substitute(actions[rule.id - 1].args, new Map([[variable, constant(move)]]));
    const places = placesOf(rule, 'ensure');
    const suspects = rule.ensures.flatMap(({ name, refusal }, i) =>
      refusal === reason ? [{ name, place: places[i] }] : [],
    );
    // Several may give the same reason.
    const failing = suspects.find(({ name }) => {
      const value = call(name, 'boolean', this.me, ...args);
      const effects = perform(rule.effects, this.me, ...args);
      return !this.holds({ op: 'suppose', type: 'boolean', effects, value });
    });
    return (failing ?? suspects.at(0))?.place ?? placeOf(rule, 'do');
  }

  /** Binds the arguments in order, as listing moves does, and tests each condition once it can be. */
  private againstOffering(rule: Rule): Failure {
    const phase = this.analysis.checked.ctx.idOf('phase', this.state.phase);
    if (rule.phase !== 0 && rule.phase !== phase) return { ...placeOf(rule), depth: -1 };
    const bound: Bindings = new Map([[rule.me, this.me]]);
    let depth = 0;
    for (const argument of rule.args) {
      const failed = this.failedCondition(rule, bound);
      if (failed) return { ...failed, depth };
      if (bound.has(argument.variable)) continue;
      const place = argument.set ? this.choose(rule, argument, bound) : this.travel(rule, argument, bound);
      if (place) return { ...place, depth };
      depth++;
    }
    return { ...(this.failedCondition(rule, bound) ?? placeOf(rule)), depth };
  }

  private failedCondition(rule: Rule, bound: Bindings): Blame | undefined {
    const isReady = (test: Expr): boolean =>
      !mentions(test, rule.isCapture) &&
      rule.args.every(({ variable }) => bound.has(variable) || !mentions(test, variable));
    const index = rule.conditions.findIndex((tests) => {
      const waiting = tests.findIndex((test) => !isReady(test));
      return !this.holds(and(...(waiting < 0 ? tests : tests.slice(0, waiting))), bound);
    });
    return placesOf(rule, 'if')[index];
  }

  private choose(rule: Rule, argument: Argument, bound: Bindings): Blame | undefined {
    const { variable, set, when, optional, subset } = argument;
    const given = this.action.args[variable.name];
    const place = placeOf(rule, 'choose', variable.name);
    const isAsked = !when || this.holds(when, bound);
    if (given === undefined && (optional || !isAsked))
      return void bound.set(variable, constant(0, variable.type));
    if (!set || given === undefined || !isAsked) {
      // What was left unsaid can be chosen, so a later condition is the cause.
      const canChoose = set && isAsked && !this.isEmpty(set, bound);
      return (canChoose && placesOf(rule, 'if').at(-1)) || place;
    }
    const type = subset?.type ?? variable.type;
    const members = [given]
      .flat()
      .map((value) => this.copiesOf(type, value).find((it) => this.holds(has(set, it), bound)));
    if (members.includes(undefined)) return place;
    if (subset) return placesOf(rule, 'if').at(-1) ?? place;
    return void bound.set(variable, members[0] as Expr);
  }

  /** Binds the arguments that a piece's rays give. */
  private travel(rule: Rule, { variable }: Argument, bound: Bindings): Blame | undefined {
    const { ctx } = this.analysis.checked;
    const [from, to] = ['from', 'to'].map((name) =>
      this.copiesOf('cell', this.action.args[name] as Value).at(0),
    );
    const piece = this.state.board[String(this.action.args.from)];
    if (!from || !piece || piece.owner !== this.seat) return placeOf(rule);
    const kind = ctx.idOf('kind', piece.kind);
    if (variable === rule.args[0].variable) {
      bound.set(variable, from).set(rule.piece, constant(kind, 'kind'));
      return undefined;
    }
    const ray = rule.rays.find((one) => {
      if (one.kind !== kind || !to) return false;
      const [origin, landing] = [from, to].map((cell, end) =>
        applyRay(one, end === 0 ? one.origin : one.landing, this.me, from, cell),
      );
      return this.holds(and(origin, has(walkOf(ctx, one, this.me, from), to), landing));
    });
    if (ray && to)
      return void bound.set(variable, to).set(rule.ray, constant(ray.id, 'ray')).set(rule.route, constant(0));
    const { name, span } = ctx.kinds[kind - 1];
    return blameAt(`pieces.${name}.moves`, keySpan(get(get(ctx.spec.root, 'pieces'), name), 'moves') ?? span);
  }

  /** The constants that a value may stand for. Only a card has more than one. */
  private copiesOf(type: Variable['type'], value: Value | undefined): Expr[] {
    if (typeof value !== 'string')
      return value === null || value === undefined
        ? []
        : [constant(Number(value) + Number(type === 'seat'), type)];
    const { names } = this.search.descriptor;
    return (names[type as keyof typeof names] ?? []).flatMap((name, i) =>
      name === value || name.startsWith(`${value}#`) ? [constant(i + 1, type)] : [],
    );
  }

  private ruleOf(move: number): Rule {
    return this.analysis.checked.actions[move & ((1 << this.search.descriptor.actionBits) - 1)];
  }

  private isEmpty(set: Expr, bound: Bindings): boolean {
    return [...(this.valueOf(set, bound) as Iterable<number>)].length === 0;
  }

  private holds(test: Expr, bound: Bindings = new Map()): boolean {
    return this.valueOf(test, bound) !== 0;
  }

  private valueOf(expr: Expr, bound: Bindings): ReturnType<typeof evaluateCall> {
    const { program } = this.analysis;
    const body = [returns(substitute([expr], bound)[0])];
    const question: IrFunction = {
      name: QUESTION,
      about: QUESTION,
      params: [],
      returns: expr.type,
      body,
    };
    const functions = new Map(program.functions).set(QUESTION, question);
    this.search.p.refresh();
    return evaluateCall({ ...program, functions }, this.search.p, QUESTION, []);
  }
}

/** The action may lack its later arguments. There is no blame if no rule has its name, or the seat may not act. */
export function blameOf(
  analysis: SoundAnalysis,
  state: State,
  seat: Seat,
  action: Action,
): Blame | undefined {
  const game = plainGame(analysis.program);
  try {
    if (!game.needsInput(state, seat)) return undefined;
    const guess = game.determinize(state, seat, 0);
    return internalsOf(game).withSearch(guess, (search) =>
      new Trace(analysis, game, guess, search, seat, action).blame(),
    );
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
