/** Tests the kinds of action and the openings that the bots are keenest on. */
import { KINDS_OF_ACTION, OPENINGS } from '../arena/families.js';
import type { Study, Tally } from '../arena/tasks.js';
import type { Lab, Time } from './lab.js';
import { HABIT, restrict } from './restriction.js';
import type { ActionStudy } from './results.js';
import type { Survey } from './survey.js';

const MOST_CANDIDATES = { action: 3, opening: 2 };
const FEWEST_CHANCES = 4;
const FEWEST_GAMES = 16;
/** An action that makes up more of the offers than this is the game's ordinary move. */
const ORDINARY = 0.75;
/** An action that leaves the others on offer more often than this is no choice against them. */
const COSTLESS = 0.5;

const keenness = ({ taken, byChance, offered }: Tally): number => (taken - byChance) / offered;

export function habitsOf(lab: Lab, survey: Survey): Tally[] {
  if (lab.mostGames(survey.rounds) < FEWEST_GAMES) return [];
  const keen = (family: string): Tally[] =>
    survey
      .membersOf(family)
      .filter(
        (it) => it.offered >= FEWEST_CHANCES && keenness(it) > 0 && it.byChance <= ORDINARY * it.offered,
      )
      .sort((a, b) => keenness(b) - keenness(a));
  const kinds = keen(KINDS_OF_ACTION).filter(({ costless, taken }) => costless <= COSTLESS * taken);
  // Without luck, the worth of an opening hangs on one best reply, which the bots may miss.
  const openings = lab.facts.isCertain
    ? []
    : keen(OPENINGS).filter(({ taken }) => taken >= HABIT.open.taken * survey.trials.length);
  return [...kinds.slice(0, MOST_CANDIDATES.action), ...openings.slice(0, MOST_CANDIDATES.opening)];
}

export function* studyActions(lab: Lab, survey: Survey, time: Time): Study<ActionStudy[]> {
  const habits = habitsOf(lab, survey);
  const studies: ActionStudy[] = [];
  for (const [i, { family, name, seats }] of habits.entries()) {
    const isOpening = family === OPENINGS;
    // A dominant kind of action explains the opening that uses it.
    if (isOpening && studies.some((it) => it.isDominant && it.kind === 'action')) break;
    const tested = [...seats].sort((a, b) => a - b).slice(0, isOpening ? 1 : undefined);
    const candidate = isOpening
      ? ({ kind: 'opening', name, seat: tested[0] } as const)
      : ({ kind: 'action', name } as const);
    const { study } = yield* restrict(
      lab,
      survey,
      candidate,
      tested,
      time.part(Math.min(1, 1.5 / (habits.length - i))),
    );
    if (study.strengths.length > 0) studies.push(study);
  }
  return studies;
}
