/** The entry point `rulewright/boardgame.io`. It runs in a browser too, and imports nothing of boardgame.io. */
import {
  IllegalActionError,
  InputError,
  internalsOf,
  newSeed,
  SPECTATOR,
  type Game,
  type GameTypes,
  type Outcome,
  type Seat,
  type State,
  type View,
} from '../../runtime/index.js';
import { isJointRound } from '../../match/index.js';
import { hostSecret } from './host-secret.js';

export interface AdapterSettings<T extends GameTypes = GameTypes> {
  /** A match's `setupData.options` overrides these. */
  readonly options?: Partial<T['options']>;
  /** Seeds chance, and must stay on the server. By default it is one that this machine keeps. */
  readonly secret?: string;
}

/** The `G` that the server holds. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly start: {
    readonly names: string[];
    readonly options: Partial<T['options']>;
    readonly nonce: number | string;
  };
  /** Null until the first move. boardgame.io sends every client the first `G` whole, so no deal may be in it. */
  readonly state: State<T> | null;
  /** What has been submitted so far in a simultaneous round. */
  readonly inputs: { readonly [seat: Seat]: T['action'] };
  readonly waiting: readonly Seat[];
  readonly outcome: Outcome<T> | null;
}

/** The `G` that a client gets. */
export interface PlayerView<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  readonly events: T['event'][];
  readonly actions: T['action'][];
  /** The client's own input, while the round waits for others. */
  readonly submitted: T['action'] | null;
}

interface Context<Held> {
  readonly G: Held;
  readonly events: { endTurn(): void; setActivePlayers(players: string[]): void };
}

type Shown<T extends GameTypes> = Match<T> | PlayerView<T>;

/**
 * The part of boardgame.io's `Game` that the adapter fills in. boardgame.io has one type for `G`, on the server and in
 * clients. Programs read a client's, so `Held` is that by default.
 */
export interface Boardgame<T extends GameTypes = GameTypes, Held = PlayerView<T>> {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  disableUndo: boolean;
  events: Record<string, boolean>;
  /** Why a match cannot be made, if it cannot. */
  validateSetupData(
    data: Pick<AdapterSettings<T>, 'options'> | undefined,
    numPlayers: number,
  ): string | undefined;
  setup(
    context: { ctx: { numPlayers: number }; random: { Number(): number } },
    data?: Pick<AdapterSettings<T>, 'options'>,
  ): Held;
  moves: {
    play: {
      client: boolean;
      redact: boolean;
      ignoreStaleStateID: boolean;
      move(
        context: Context<Held> & { playerID: string },
        input: T['action'] | string,
        round?: number,
      ): Held | typeof INVALID_MOVE;
    };
  };
  turn: {
    order: Record<'first' | 'next', (context: { G: Held }) => Seat>;
    onBegin(context: Context<Held>): void;
  };
  endIf(context: { G: Held }): { winner?: string; draw?: boolean; outcome: Outcome<T> } | undefined;
  playerView(context: { G: Shown<T>; playerID?: string | null }): PlayerView<T>;
  ai: { enumerate(G: Shown<T>, ctx: unknown, playerID: string): { move: string; args: T['action'][] }[] };
}

const INVALID_MOVE = 'INVALID_MOVE';
/** The rules alone pass the turn and end the game, so clients are offered none of these. */
const EVENTS = [
  'endGame',
  'endPhase',
  'endTurn',
  'setPhase',
  'endStage',
  'setStage',
  'pass',
  'setActivePlayers',
];

const MOST_DEALS = 1000;

/** A game for boardgame.io's `Client` and `Server`. Its one move is `play(action, round?)`. */
export function toBoardgame<T extends GameTypes>(
  game: Game<T>,
  settings: AdapterSettings<T> = {},
): Boardgame<T> {
  if (internalsOf(game as unknown as Game).descriptor.hasUnseenActions) {
    const problem =
      'boardgame.io tells every client of each move, which would give away the unseen actions of';
    throw new InputError(`${problem} "${game.meta.id}". Host it with "rulewright serve".`);
  }
  let { secret } = settings;
  const dealOf = ({ names, nonce, options }: Match<T>['start'], attempt = 0): State<T> => {
    // Only a match needs the secret, so a client of a server never makes one.
    const seed = game.meta.hasChance ? `${(secret ??= hostSecret())} ${nonce}` : nonce;
    return game.create(names, attempt === 0 ? seed : `${seed} ${attempt}`, undefined, options);
  };
  const namesFor = (count: number): string[] =>
    Array.from({ length: count }, (_, seat) => game.meta.seats.names[seat] ?? `${seat}`);
  const optionsFor = (data?: Pick<AdapterSettings<T>, 'options'>): Partial<T['options']> =>
    ({
      ...settings.options,
      ...data?.options,
    }) as Partial<T['options']>;
  const matchStateOf = (state: State<T>, inputs: Match<T>['inputs']): Omit<Match<T>, 'start' | 'state'> => ({
    inputs,
    waiting: [...state.names.keys()].filter((seat) => !inputs[seat] && game.needsInput(state, seat)),
    outcome: game.outcome(state),
  });
  /** If the secret was lost, the match is dealt again until it waits for the seats that boardgame.io does. */
  const stateOf = ({ state, start, waiting }: Match<T>): State<T> => {
    if (state) return state;
    for (let attempt = 0; ; attempt++) {
      const dealt = dealOf(start, attempt);
      if (attempt === MOST_DEALS || matchStateOf(dealt, {}).waiting.join() === waiting.join()) return dealt;
    }
  };
  const actionsOf = (match: Match<T>, seat: Seat): T['action'][] =>
    match.waiting.includes(seat) ? game.actions(stateOf(match), { playerId: seat }) : [];
  const firstWaiting = ({ G }: { G: Match<T> }): Seat => G.waiting[0] ?? 0;

  function submit(match: Match<T>, seat: Seat, input: T['action'] | string, round?: number | null): Match<T> {
    const state = stateOf(match);
    const refusal =
      (round ?? state.round) !== state.round || !match.waiting.includes(seat)
        ? 'The round does not wait for this input.'
        : typeof input === 'string'
          ? null
          : game.validate(state, seat, input);
    if (refusal) throw new IllegalActionError(refusal, seat);
    const action = game.parseAction(
      state,
      seat,
      typeof input === 'string' ? input : game.formatAction(input),
    );
    const inputs = action.free ? { [seat]: action } : { ...match.inputs, [seat]: action };
    if (!action.free && match.waiting.length > 1 && isJointRound(game as unknown as Game, state as State))
      return { ...match, state, ...matchStateOf(state, inputs) };
    const next = game.resolve(state, inputs);
    // A free action leaves the round open, and with it the inputs that are still legal.
    const kept = Object.entries(action.free ? match.inputs : {}).filter(
      ([other, held]) => !game.validate(next, Number(other), held),
    );
    return { ...match, state: next, ...matchStateOf(next, Object.fromEntries(kept)) };
  }

  const served: Boardgame<T, Match<T>> = {
    name: game.meta.id,
    minPlayers: game.meta.seats.min,
    maxPlayers: game.meta.seats.max,
    disableUndo: true,
    events: Object.fromEntries(EVENTS.map((name) => [name, false])),
    validateSetupData(data, numPlayers) {
      try {
        const counts = game.seatsFor(optionsFor(data));
        if (!counts.includes(numPlayers))
          return `${game.meta.name} seats ${counts.join(' or ') || 'nobody'} with these options. Set numPlayers.`;
        game.create(namesFor(numPlayers), 0, undefined, optionsFor(data));
        return undefined;
      } catch (error) {
        // A throw here would stop the whole server.
        return (error as Error).message;
      }
    },
    setup(this: { seed?: unknown } | undefined, { ctx, random }, data) {
      // boardgame.io's own seed is the time, which two matches may share, so it counts only where a program has set it.
      const nonce = this?.seed === undefined ? newSeed() : random.Number();
      const start = { names: namesFor(ctx.numPlayers), options: optionsFor(data), nonce };
      return { start, state: null, ...matchStateOf(dealOf(start), {}) };
    },
    moves: {
      play: {
        client: false,
        redact: game.meta.hasSecrets || game.meta.hasSimultaneousPlay,
        ignoreStaleStateID: game.meta.hasSimultaneousPlay,
        move({ G, events, playerID }, input, round) {
          try {
            // `G` comes as a draft of Immer's, which is slow to read and must not outlive the move.
            const match = submit(JSON.parse(JSON.stringify(G)) as Match<T>, Number(playerID), input, round);
            events.endTurn();
            return match;
          } catch (error) {
            // A throw would stop the whole server, so a rule that fails is logged and its move refused.
            if ((error as Error).name !== IllegalActionError.name && !(error instanceof IllegalActionError))
              console.error(error);
            return INVALID_MOVE;
          }
        },
      },
    },
    turn: {
      order: { first: firstWaiting, next: firstWaiting },
      onBegin: ({ G, events }: Context<Match<T>>): void => events.setActivePlayers(G.waiting.map(String)),
    },
    endIf({ G: { outcome } }) {
      if (!outcome) return undefined;
      if (outcome.everyoneLost) return { outcome };
      return outcome.winners.length > 0
        ? { winner: String(outcome.winners[0]), outcome }
        : { draw: true, outcome };
    },
    playerView({ G, playerID }) {
      if ('view' in G) return G;
      const seat = G.start.names.findIndex((_, index) => String(index) === playerID);
      const [state, viewer] = [stateOf(G), seat < 0 ? SPECTATOR : seat] as const;
      return {
        view: game.view(state, viewer),
        events: game.events(state, viewer),
        actions: actionsOf(G, seat),
        submitted: G.inputs[seat] ?? null,
      };
    },
    ai: {
      enumerate: (G, _, playerID) =>
        ('view' in G ? G.actions : actionsOf(G, Number(playerID)))
          .filter(({ free }) => !free)
          .map((action) => ({ move: 'play', args: [action] })),
    },
  };
  return served as unknown as Boardgame<T>;
}
