/** The findings on cards, pieces, openings and strategies, in words. */
import { series } from '../../ui/index.js';
import type { ActionStudy, Family, PieceStudy, StrategyStudy, Worth } from './experiments/results.js';
import { botText, decimal, gamesText, meanText, percent, points, signed } from './figures.js';
import type { Findings, Verdict } from './findings.js';
import { cautiousZ, Z_95, type Mean } from './statistics.js';

const changeText = (change: Mean, { isScored }: Findings): string =>
  isScored ? meanText(change, signed) : meanText(change, points, ' points');
const resultText = (result: number, { isScored }: Findings): string =>
  isScored ? `scores ${decimal(result)}` : `wins ${percent(result)}`;
const stakeOf = ({ isScored }: Findings): string =>
  isScored ? "a seat's score" : "a seat's share of the wins";

function dominance({ kind, name, seat, strengths, example }: ActionStudy, findings: Findings): Verdict {
  const { bot, free, forced, denied } = strengths.at(-1)!;
  const write = findings.isScored ? decimal : percent;
  const text = [
    `The ${kind} "${name}" looks dominant${seat === undefined ? '' : ` for ${findings.seats[seat].name}`}.`,
    `At ${botText(bot)}, a seat ${resultText(forced, findings)} if it always takes it, ${write(free)} if it chooses freely and ${write(denied)} if it is denied it.`,
  ];
  return { text: text.join(' '), example };
}

function overpowered(family: Family, { name, worth, test, example }: Worth, findings: Findings): Verdict {
  const getting = family.isDealt ? 'Being dealt it' : `Each "${family.name} ${name}"`;
  const others = family.isDealt ? 'the others' : 'the others that are as hard to get';
  const text = [
    `The ${family.sort} "${name}" is overpowered.`,
    `${getting} is worth ${changeText(worth, findings)} of ${stakeOf(findings)}, far more than ${others}.`,
    ...(test?.strengths.length
      ? [`A seat that is denied it ${resultText(test.strengths[0].denied, findings)}.`]
      : []),
    ...(test?.isDominant ? ['Taking it at every chance is a dominant strategy.'] : []),
  ];
  return { text: text.join(' '), example };
}

function neverUseful({ name: family, sort, members }: Family): Verdict[] {
  const useless = members.filter(({ verdict }) => verdict === 'never useful');
  if (useless.length === 0) return [];
  const isOne = useless.length === 1;
  const names = series(useless.map(({ name }) => `"${name}"`));
  const where = sort === 'action' ? '' : ` in "${family}"`;
  const text = `The ${sort}${isOne ? '' : 's'} ${names} ${isOne ? 'is' : 'are'} never useful${where}. The bots almost never take ${isOne ? 'it' : 'them'}, and a seat that is made to does worse.`;
  return [{ text, example: useless.find(({ example }) => example)?.example }];
}

function bestOpening({ members }: Family, findings: Findings): Verdict[] {
  const [{ name, worth }] = members;
  // The best of several is ahead partly by luck.
  const margin = ((worth.mean - (worth.interval?.[0] ?? -Infinity)) * cautiousZ(members.length)) / Z_95;
  if (worth.mean <= margin) return [];
  return [
    {
      text: `Of the ${members.length} openings that were tried, "${name}" does best, at ${changeText(worth, findings)} over their average.`,
    },
  ];
}

function pieceValues({ unit, values, games, example }: PieceStudy): Verdict {
  if (values.length === 0)
    return {
      text: `In ${gamesText(games)}, a lead of one "${unit}" made no clear difference, so the pieces have no values in it.`,
    };
  const others = values
    .filter(({ name }) => name !== unit)
    .map(({ name, value }) => `"${name}" ${value.mean.toFixed(1)}`);
  if (others.length === 0)
    return { text: `No piece but "${unit}" was on the board often enough to be valued.` };
  return { text: `With "${unit}" as 1, the pieces are worth about: ${others.join(', ')}.`, example };
}

function strategy(
  { name, strengths, even, isDominant, example }: StrategyStudy,
  findings: Findings,
): Verdict {
  const { bot, result } = strengths.at(-1)!;
  const [low, high] = result.interval ?? [-Infinity, Infinity];
  const finding = isDominant
    ? 'looks dominant, since it beats the trained bots'
    : high < even
      ? 'loses to the bots'
      : low > even
        ? `beats ${findings.training ? 'the weaker' : 'the untrained'} bots`
        : 'is not clearly better or worse than the bots';
  const figure = findings.isScored
    ? `scores ${meanText(result, signed)} against the table's mean`
    : `takes ${meanText(result, percent)} of the wins`;
  return { text: `The strategy "${name}" ${finding}. Against ${botText(bot)} it ${figure}.`, example };
}

export function worthVerdicts(findings: Findings): Verdict[] {
  const { worth = [], actions = [], strategies = [], pieces, openings } = findings.experiments;
  return [
    ...worth.flatMap((family) =>
      family.members
        .filter(({ verdict }) => verdict === 'overpowered')
        .map((member) => overpowered(family, member, findings)),
    ),
    ...actions.filter(({ isDominant }) => isDominant).map((study) => dominance(study, findings)),
    ...strategies.map((study) => strategy(study, findings)),
    ...worth.flatMap(neverUseful),
    ...(pieces ? [pieceValues(pieces)] : []),
    ...(openings ? bestOpening(openings, findings) : []),
  ];
}
