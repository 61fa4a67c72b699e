import { createHash } from 'node:crypto';
import { Engine } from '../../referee/play/engine.js';
import { Match } from '../../referee/play/match.js';
import { randomRound } from '../../referee/play/players.js';
import { Draws } from '../../referee/play/setups.js';
import { SPECTATOR, type Game, type State, type Viewer } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { pictureOf } from '../../ui/text/board.js';

const ROUNDS = { told: 4, listed: 40, played: 200 };
const MOST_EVENTS = 4;

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`.trimEnd());

function viewersOf({ names }: State): [string, Viewer][] {
  return [...names.map((name, seat): [string, Viewer] => [name, seat]), ['the spectator', SPECTATOR]];
}

/** Viewers who are shown the same share an entry, and the later entries leave out the lines of the first. */
function byViewer(state: State, title: string, linesOf: (viewer: Viewer) => string[]): string[] {
  const groups = new Map<string, string[]>();
  for (const [name, viewer] of viewersOf(state)) {
    const text = linesOf(viewer).join('\n');
    groups.set(text, [...(groups.get(text) ?? []), name]);
  }
  const first = [...groups.keys()][0].split('\n');
  return [...groups].flatMap(([text, names], index) => {
    const lines = text.split('\n');
    const isShortened = index > 0 && lines.length === first.length;
    const shown = isShortened ? lines.filter((line, at) => line !== first[at]) : lines;
    return [`${title} ${names.join(', ')}${isShortened ? ', where different' : ''}:`, ...indented(shown)];
  });
}

function views(game: Game, state: State): string[] {
  return byViewer(state, 'view of', (viewer) => pictureOf(game, game.view(state, viewer)).split('\n'));
}

function events(game: Game, state: State): string[] {
  return byViewer(state, 'events for', (viewer) => {
    const lines = game
      .events(state, viewer)
      .map(({ type, ...fields }) => `${type} ${JSON.stringify(fields).replaceAll('{"hidden":true}', '?')}`)
      .map((line) => line.replaceAll('"', '').replace(/([,:])/g, '$1 '));
    const more = lines.length - MOST_EVENTS;
    return more > 1 ? [...lines.slice(0, MOST_EVENTS), `and ${more} more`] : lines;
  });
}

/** One random game at the fewest seats and the default options, as text for a person to read. */
export function playthrough(game: Game): string {
  const { id, name, seats, hasSecrets } = game.meta;
  const setup = { number: 1, names: seats.names.slice(0, game.seatsFor()[0]), options: {}, seed: 1 };
  const match = new Match(new Engine(game), setup);
  const draws = new Draws(setup, 'golden');
  let spot = match.spotAt(internalsOf(game).drawingFrom('xoroshiro128+').create(setup.names, setup.seed));
  const lines = [
    `GOLDEN: ${name}, played at random from seed ${setup.seed}.`,
    'The engine wrote this. It shows a change in behaviour, and is no proof that the rules are right.',
    `To write it again: npm run goldens -- ${id}`,
    '',
    '== Start',
    ...views(game, spot.state),
  ];
  const later: string[] = [];
  const digest = createHash('sha256');
  for (let number = 1; number <= ROUNDS.played && !spot.isOver; number++) {
    const round = randomRound(match, spot, draws);
    const plays = round.map(({ seat, action }) => ({
      name: setup.names[seat],
      text: game.formatAction(action),
      choices: spot.legalLists[seat].length,
    }));
    digest.update(JSON.stringify(plays));
    spot = match.spotAt(match.step(spot, round));
    if (number <= ROUNDS.told) {
      const told = plays.map((play) => `${play.name}: ${play.text} (of ${play.choices} actions)`);
      lines.push('', `== Round ${number}`, ...told, ...events(game, spot.state));
      if (number === ROUNDS.told && hasSecrets) lines.push(...views(game, spot.state));
    } else if (number <= ROUNDS.listed) later.push(...plays.map(({ text }) => text));
  }
  const { round } = spot.state;
  if (later.length > 0) {
    const wrapped = `${later.join('; ')};`.match(/\S.{0,110};/g) ?? [];
    lines.push('', `== Rounds ${ROUNDS.told + 1} to ${Math.min(round, ROUNDS.listed)}`, ...wrapped);
  }
  lines.push('', `== After round ${round}`, ...views(game, spot.state));
  if (spot.isOver) lines.push(`scores: ${game.outcome(spot.state)?.scores.join(', ')}`);
  lines.push(`digest of every round's actions and choices: ${digest.digest('hex').slice(0, 12)}`, '');
  return lines.join('\n');
}
