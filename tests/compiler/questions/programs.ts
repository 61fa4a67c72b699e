/** Random effects that ask, each written twice: as a spec, and as JavaScript generators that say what it must do. */
import { Luck } from '../../fuzz/luck.js';

export const SEATS = 3;
const MODULUS = 9973;
const DEFINITIONS = 3;
const EVENTS = 2;

export interface Question {
  /** By seat, what it may answer once the question is put. */
  options(): Map<number, number[]>;
}
type Running<T = void> = Generator<Question, T, Map<number, number>>;

export interface World {
  total: number;
  queue: [event: number, seat: number, n: number][];
}
interface Frame {
  readonly world: World;
  readonly me: number;
  readonly locals: Record<string, number>;
}
type Value = [text: string, run: (frame: Frame) => Running<number>];
type Block = [yaml: unknown[], run: (frame: Frame) => Running];

/** What may be used here. Only later definitions and events are, so that everything ends. */
interface Place {
  readonly names: readonly string[];
  readonly depth: number;
  readonly definition: number;
  readonly event: number;
}

const plain = (text: string, get: (frame: Frame) => number): Value => [
  text,
  // eslint-disable-next-line require-yield
  function* (frame) {
    return get(frame);
  },
];

export class Program {
  readonly spec: object;
  private readonly luck: Luck;
  private readonly definitions: [Block, Value][] = [];
  private readonly triggers: Block[] = [];
  private readonly roots: Record<'setup' | 'action' | 'turnEnd', Block>;
  private count = 0;

  constructor(
    seed: number,
    readonly isJoint: boolean,
  ) {
    this.luck = new Luck(`questions ${seed}`);
    const place = { names: [], depth: 2, definition: 0, event: 0 };
    for (let i = 0; i < DEFINITIONS; i++) {
      const inner = { names: ['n'], depth: 1, definition: i + 1, event: EVENTS };
      this.definitions.push([this.block(inner), this.value(inner)]);
    }
    for (let i = 0; i < EVENTS; i++)
      this.triggers.push(this.block({ ...place, names: ['n'], depth: 1, event: i + 1 }));
    this.roots = {
      setup: this.block({ ...place, depth: 1 }),
      action: this.block(place),
      turnEnd: this.block({ ...place, depth: 1 }),
    };
    const emits = this.triggers.map((_, i) => `emit(event_${i}, n = 0)`);
    this.spec = {
      seats: SEATS,
      topology: { type: 'tableau' },
      endless: true,
      state: { total: { range: `0..${MODULUS}` } },
      setup: { do: this.roots.setup[0] },
      define: Object.fromEntries(
        this.definitions.map(([[effects], [result]], i) => [`call_${i}(n)`, [effects, `return ${result}`]]),
      ),
      phases: {
        play: {
          turn: isJoint ? 'all' : 'one',
          actions: { act: { do: this.roots.action[0] }, never: { if: false, do: emits } },
        },
      },
      on: {
        turn_end: this.roots.turnEnd[0],
        ...Object.fromEntries(this.triggers.map(([effects], i) => [`event_${i}`, effects])),
      },
    };
  }

  /** Runs some effects, and then their triggers. */
  *run(root: keyof Program['roots'], world: Pick<World, 'total'>, me: number): Running {
    const own = Object.assign(Object.create(null) as World, { queue: [] });
    Object.defineProperty(own, 'total', {
      get: () => world.total,
      set: (total: number) => (world.total = total),
    });
    yield* this.roots[root][1]({ world: own, me, locals: {} });
    for (const [event, seat, n] of own.queue)
      yield* this.triggers[event][1]({ world: own, me: seat, locals: { n } });
  }

  private pure({ names }: Place): Value {
    const name = names.length > 0 && this.luck.chance(0.7) ? this.luck.pick(names) : undefined;
    if (name) return plain(name, ({ locals }) => locals[name]);
    return this.luck.chance(0.7)
      ? plain('total', ({ world }) => world.total)
      : plain('me.index', ({ me }) => me);
  }

  private value(place: Place): Value {
    const [text, run] = this.pure(place);
    if (place.definition >= DEFINITIONS || this.luck.chance(0.6)) return [text, run];
    const callee = this.luck.between(place.definition, DEFINITIONS - 1);
    const definitions = this.definitions;
    function* call(frame: Frame): Running<number> {
      const [[, effects], [, result]] = definitions[callee];
      const inner = { ...frame, locals: { n: yield* run(frame) } };
      yield* effects(inner);
      return yield* result(inner);
    }
    if (this.luck.chance(0.6)) return [`call_${callee}(${text})`, call];
    return [
      `(if ${text} % 2 == 0 then call_${callee}(${text}) + 1 else 0)`,
      function* (frame) {
        return (yield* run(frame)) % 2 === 0 ? (yield* call(frame)) + 1 : 0;
      },
    ];
  }

  private block(place: Place, length = this.luck.between(2, 4)): Block {
    if (length === 0) return this.note(place);
    const name = `v${this.count++}`;
    const named = { ...place, names: [...place.names, name] };
    const sort = this.luck.pick(['let', 'ask', 'ask', 'joint', 'other', 'other', 'other']);
    if (sort === 'other') return sequence(this.statement(place), this.block(place, length - 1));
    const [rest, goOn] = this.block(named, length - 1);
    const [text, get] = sort === 'let' ? this.value(place) : this.pure(place);
    const now = (frame: Frame): number => get(frame).next().value as number;
    const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);
    if (sort === 'let')
      return [
        [`let ${name} = ${text}`, ...rest],
        function* (frame) {
          frame.locals[name] = yield* get(frame);
          yield* goOn(frame);
        },
      ];
    if (sort === 'joint')
      return [
        [
          { ask: { each: `1..(${text} + s.index) % 3` }, by: 's in seats' },
          `let ${name} = sum(s in seats, each[s] * (s.index + 1))`,
          ...rest,
        ],
        function* (frame) {
          const options = () => new Map(upTo(SEATS).map((_, seat) => [seat, upTo((now(frame) + seat) % 3)]));
          const answers = yield { options };
          frame.locals[name] = [...answers].reduce((sum, [seat, answer]) => sum + answer * (seat + 1), 0);
          yield* goOn(frame);
        },
      ];
    const [later, [otherwise, instead]] = [this.luck.between(0, 1), this.note(place)];
    return [
      [{ ask: { [name]: `1..${text} % 4` }, by: later ? 'next(me)' : 'me', else: otherwise }, ...rest],
      function* (frame) {
        const seat = (frame.me + later) % SEATS;
        const answer = (yield { options: () => new Map([[seat, upTo(now(frame) % 4)]]) }).get(seat);
        if (answer === undefined) return yield* instead(frame);
        frame.locals[name] = answer;
        yield* goOn(frame);
      },
    ];
  }

  private note(place: Place): Block {
    const [text, get] = this.pure(place);
    const salt = this.luck.between(1, 99);
    return [
      [`total = (total * 31 + ${text} + ${salt}) % ${MODULUS}`],
      function* (frame) {
        frame.world.total = (frame.world.total * 31 + (yield* get(frame)) + salt) % MODULUS;
      },
    ];
  }

  private statement(place: Place): Block {
    const sort = this.luck.pick(
      place.depth === 0 ? ['note', 'emit'] : ['emit', 'if', 'range', 'set', 'while'],
    );
    if (sort === 'note' || (sort === 'emit' && place.event >= EVENTS)) return this.note(place);
    const [text, get] = this.value(place);
    if (sort === 'emit') {
      const event = this.luck.between(place.event, EVENTS - 1);
      return [
        [`emit(event_${event}, n = ${text})`],
        function* (frame) {
          const n = yield* get(frame);
          frame.world.queue.push([event, frame.me, n]);
        },
      ];
    }
    const name = `v${this.count++}`;
    const inner = { ...place, depth: place.depth - 1 };
    if (sort === 'if') {
      const [[then, yes], [otherwise, no]] = [this.block(inner, 2), this.block(inner, 1)];
      return [
        [{ if: `${text} % 2 == 0`, then, else: otherwise }],
        function* (frame) {
          yield* ((yield* get(frame)) % 2 === 0 ? yes : no)(frame);
        },
      ];
    }
    const [body, pass] = this.block({ ...inner, names: [...place.names, name] }, 2);
    const members = (value: number): number[] =>
      sort === 'set'
        ? [...new Set([5, 0, value % 7])]
        : Array.from({ length: value % 3 }, (_, i) => (sort === 'range' ? i + 1 : (value % 3) - i - 1));
    const yaml =
      sort === 'while'
        ? [[`let ${name} = ${text} % 3`, { while: `${name} > 0`, do: [`${name} -= 1`, body] }]]
        : [{ for: `${name} in ${sort === 'set' ? `[5, 0, ${text} % 7]` : `1..${text} % 3`}`, do: body }];
    return [
      yaml,
      function* (frame) {
        for (const member of members(yield* get(frame))) {
          frame.locals[name] = member;
          yield* pass(frame);
        }
      },
    ];
  }
}

function sequence([first, before]: Block, [second, after]: Block): Block {
  return [
    [...first, ...second],
    function* (frame) {
      yield* before(frame);
      yield* after(frame);
    },
  ];
}
