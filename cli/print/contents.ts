/** What goes in a game's box: its cards, as many tokens as play needs, and its rules in words. */
import { createBot } from '../../bots/index.js';
import { textAt, type Spec } from '../../compiler/index.js';
import { internalsOf, SPECTATOR, type Game, type Piece, type State } from '../../runtime/index.js';
import {
  capitalised,
  heapsOf,
  piecesOf,
  spoken,
  Stage,
  type Contents,
  type Presentation,
  type Section,
  type Tokens,
} from '../../ui/index.js';

/** Games are played until there have been this many rounds in all. */
const ROUNDS = 1500;
const MOST_GAMES = 12;
const MOST_ALIKE = 400;

/** With as many seats as the options allow, since the box must hold enough for all. */
export function startOf(game: Game, options: State['options'], seed = 0): State {
  const count = Math.max(...game.seatsFor(options));
  return game.create(game.meta.seats.names.slice(0, count), seed, undefined, options);
}

function* randomStates(game: Game, { options }: State): Generator<State> {
  const bot = createBot(game, 'random');
  for (let [seed, rounds] = [0, 0]; seed < MOST_GAMES && rounds < ROUNDS; seed++) {
    let state = startOf(game, options, seed);
    for (yield state; rounds++ < ROUNDS && !game.outcome(state); yield state) {
      const before = state;
      const waiting = [...state.names.keys()].filter((seat) => game.needsInput(before, seat));
      if (waiting.length === 0) break;
      state = game.resolve(
        state,
        Object.fromEntries(
          waiting.map((seat) => [seat, bot.choose(before, seat, `${seed} ${rounds} ${seat}`)]),
        ),
      );
    }
  }
}

/** The tokens of one position, secrets and all. */
function tokensIn(game: Game, presentation: Presentation, state: State): Tokens[] {
  const stage = new Stage(
    presentation,
    { ...game.view(state, SPECTATOR), board: state.board, variables: state.variables },
    {},
  );
  const between = new Set(
    presentation.cells.filter(({ shape }) => shape === 'edge' || shape === 'corner').map(({ name }) => name),
  );
  const faceOf = ({ kind, owner, ...fields }: Piece): Piece => {
    const plan = presentation.pieces.find((one) => one.kind === kind);
    const drawn = [plan?.count, ...(plan?.when ?? []).map(({ field }) => field)];
    return {
      kind,
      // A tile's owner is only whoever laid it.
      owner: plan?.tile ? null : owner,
      ...Object.fromEntries(Object.entries(fields).filter(([name, value]) => value && drawn.includes(name))),
    };
  };
  return [
    ...Object.entries(state.board).flatMap(([site, top]) => {
      // A shape is on each of its sites, and counts at the first.
      const anchor = top?.[presentation.anchorField ?? ''];
      if (!top || (typeof anchor === 'string' && anchor !== site)) return [];
      const isSmall = between.has(site) && typeof anchor !== 'string';
      return piecesOf(top).map((piece) => ({ piece: faceOf(piece), count: 1, ...(isSmall && { isSmall }) }));
    }),
    ...stage.styled('reserve').map(({ seat = null, keys: [kind], value }) => ({
      piece: { kind, owner: seat },
      count: Number(value),
    })),
    ...heapsOf(stage)
      .filter(({ plan }) => plan.style !== 'figure' && plan.style !== 'dice')
      .map(({ plan, seat, count }) => ({ seat, art: plan.art, count: count ?? 0 })),
    ...stage
      .styled('owner')
      .flatMap(({ seat, value }) =>
        Array.isArray(value)
          ? [{ seat, count: value.length }]
          : typeof value === 'number'
            ? [{ seat: value, count: 1 }]
            : [],
      ),
  ];
}

/** No rule says how many of a piece there may come to be, so it is the most that some seeded random games had at once. */
function tokensOf(game: Game, presentation: Presentation, start: State): Tokens[] {
  if (presentation.cells.length === 0) return [];
  const most = new Map<string, Tokens>();
  const keyOf = (tokens: Tokens): string => JSON.stringify({ ...tokens, count: undefined });
  for (const state of randomStates(game, start)) {
    const counts = new Map<string, number>();
    for (const tokens of tokensIn(game, presentation, state)) {
      const key = keyOf(tokens);
      const count = Math.min(MOST_ALIKE, (counts.get(key) ?? 0) + Math.abs(tokens.count));
      counts.set(key, count);
      if (count > (most.get(key)?.count ?? 0)) most.set(key, { ...tokens, count });
    }
  }
  // What one seat came to have, so may another that has the same pieces.
  const seated = [...most.values()].flatMap((tokens) =>
    'piece' in tokens && typeof tokens.piece.owner === 'number' ? [tokens] : [],
  );
  const kindsOf = (owner: Piece['owner']): string[] =>
    seated.filter(({ piece }) => piece.owner === owner).map(({ piece }) => piece.kind);
  const { board } = start;
  const armyOf = (owner: Piece['owner']): string =>
    String(
      Object.values(board)
        .flatMap((piece) => (piece?.owner === owner ? piece.kind : []))
        .sort(),
    );
  for (const { piece, count, isSmall } of seated)
    for (const owner of new Set(seated.map((other) => other.piece.owner))) {
      const twin = { piece: { ...piece, owner }, count, ...(isSmall && { isSmall }) };
      const isAlike =
        armyOf(owner) === armyOf(piece.owner) &&
        (armyOf(owner) !== '' || kindsOf(owner).includes(piece.kind));
      if (isAlike && count > (most.get(keyOf(twin))?.count ?? 0)) most.set(keyOf(twin), twin);
    }
  const orderOf = (tokens: Tokens): number =>
    'piece' in tokens
      ? (tokens.piece.owner ?? -1) * presentation.pieces.length +
        presentation.pieces.findIndex(({ kind }) => kind === tokens.piece.kind)
      : Number.MAX_SAFE_INTEGER;
  return [...most.values()].sort((a, b) => orderOf(a) - orderOf(b));
}

export function cardsOf(game: Game, { cards }: Presentation): Contents['cards'] {
  const names = internalsOf(game).descriptor.names.card.map((name) => name.replace(/#\d+$/, ''));
  return cards.map((card) => ({ card, count: names.filter((name) => name === card.name).length }));
}

const paragraphsOf = (text: string): string[] =>
  text
    .split(/\n\s*\n|\n(?=\s*[-*•] )/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

function sectionsOf({ rules }: Spec, { meta }: Game, { seatings }: Presentation): Section[] {
  const counts = Object.keys(seatings);
  const players = counts.length === 1 ? counts[0] : `${counts[0]} to ${counts.at(-1)}`;
  const described = (section: 'actions' | 'end'): string[] =>
    rules[section].flatMap(({ key, value }) => {
      const about = paragraphsOf(textAt(value, 'about') ?? textAt(value, 'reason') ?? '').join(' ');
      return about === '' || about.includes('{') ? [] : `**${capitalised(spoken(key.text))}.** ${about}`;
    });
  return [
    {
      heading: '',
      paragraphs: [`For ${players} ${players === '1' ? 'player' : 'players'}.`, ...paragraphsOf(meta.about)],
    },
    { heading: 'Actions', paragraphs: described('actions') },
    { heading: 'The end', paragraphs: described('end') },
  ];
}

export function contentsOf(spec: Spec, game: Game, presentation: Presentation, start: State): Contents {
  return {
    sections: sectionsOf(spec, game, presentation),
    cards: cardsOf(game, presentation),
    tokens: tokensOf(game, presentation, start),
  };
}
