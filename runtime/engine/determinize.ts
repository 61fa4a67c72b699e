import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { ZONE_SECRET, type VariableInfo } from '../blueprint.js';
import { SPECTATOR, type Seed, type State, type Viewer } from '../contract.js';
import { RuleError } from '../errors.js';
import { generatorFromSeed, type RandomGenerator } from '../random.js';
import { instancesOf } from './cards.js';
import { eventsSeenBy } from './events.js';
import { brokenInvariants } from './outcome.js';
import { admits, entriesOf, idsOf, memberAxis } from './variables.js';
import { sees, seesEntry, view } from './view.js';
import type { Workbench } from './workbench.js';

const WHOLE_REDRAWS = 64;
const PARTIAL_REDRAWS = 256;

type Redraw = (generator: RandomGenerator) => void;

export function determinize(bench: Workbench, state: State, viewer: Viewer, seed: Seed): State {
  const fresh = Object.freeze([...generatorFromSeed(seed).getState()]);
  const redraws = [...cardRedraws(bench, viewer), ...variableRedraws(bench, viewer)];
  if (redraws.length > 0) redrawSecrets(bench, viewer, redraws, generatorFromSeed(`secrets ${seed}`));
  return bench.publish(state.round, fresh, Object.freeze(eventsSeenBy(state.events, viewer)));
}

function redrawSecrets(
  bench: Workbench,
  viewer: Viewer,
  all: readonly Redraw[],
  generator: RandomGenerator,
): void {
  const known = knowledge(bench, viewer);
  const keepIfUnnoticed = (redraws: readonly Redraw[]): boolean => {
    const { p } = bench;
    const before = p.s.slice();
    for (const redraw of redraws) redraw(generator);
    bench.changed();
    const unnoticed = looksLike(bench, viewer, known);
    if (!unnoticed) p.s.set(before);
    p.rebuild();
    bench.changed();
    return unnoticed;
  };
  for (let attempt = 0; attempt < WHOLE_REDRAWS; attempt++) if (keepIfUnnoticed(all)) return;
  // The secrets are bound too tightly to be guessed all at once, so they drift from the truth one by one.
  for (let step = 0; step < Math.max(PARTIAL_REDRAWS, all.length); step++)
    keepIfUnnoticed([all[step % all.length]]);
}

function knowledge(bench: Workbench, viewer: Viewer): string {
  const actions = viewer === SPECTATOR ? [] : bench.offered(viewer);
  return JSON.stringify([view(bench, viewer, 0), actions, brokenInvariants(bench)]);
}

function looksLike(bench: Workbench, viewer: Viewer, known: string): boolean {
  try {
    return bench.p.undoing(() => knowledge(bench, viewer)) === known;
  } catch (error) {
    // Secrets that play could never bring about may break a rule.
    if (!(error instanceof RuleError)) throw error;
    bench.p.moveCount = 0;
    return false;
  }
}

/** One redraw for each pack, which deals its unseen cards back into the places that they came from. */
function cardRedraws(bench: Workbench, viewer: Viewer): Redraw[] {
  const { p, model } = bench;
  const packOf = (card: number): number => model.blueprint.cards?.packs[card - 1] ?? 0;
  const unseen = model.zones
    .flatMap((zone) => instancesOf(model, p, zone))
    .filter((instance) => !sees(bench, viewer, ZONE_SECRET, instance, 0));
  const unseenCards = unseen.flatMap((instance) => p.zones.cardsIn(instance)).sort((a, b) => a - b);
  const mentions = model.last
    .filter(({ type, slot, axes }) => type === 'card' && axes.length === 0 && unseenCards.includes(p.s[slot]))
    .map(({ slot }) => ({ slot, zone: p.zones.zoneOf(p.s[slot]) }));
  const packs = [...new Set(unseenCards.map(packOf))].sort((a, b) => a - b);
  return packs.map((pack) => (generator) => {
    const pool = unseenCards.filter((card) => packOf(card) === pack);
    const draw = (): number => pool.splice(uniformInt(generator, 0, pool.length - 1), 1)[0];
    const piles = unseen.map((zone) =>
      p.zones.cardsIn(zone).map((old) => (packOf(old) === pack ? draw() : old)),
    );
    for (const card of unseenCards) p.transfer(card, 0);
    piles.forEach((cards, i) => cards.forEach((card) => p.transfer(card, unseen[i])));
    // The last action must not go on naming a card that was played face down.
    for (const { slot, zone } of mentions) p.write(slot, p.zones.cardsIn(zone).at(-1) ?? 0);
  });
}

/** One redraw for each entry that the viewer does not see. */
function variableRedraws(bench: Workbench, viewer: Viewer): Redraw[] {
  const { p, model } = bench;
  const secrets = model.blueprint.variables.filter(({ secret }) => secret !== undefined);
  return secrets.flatMap((variable) =>
    entriesOf(model, p, variable)
      .filter(({ keys }) => variable.role !== 'field' || p.s[keys[0]] !== 0)
      .filter(({ keys }) => !seesEntry(bench, viewer, variable, keys[0], keys[1]))
      .map(({ slot }): Redraw => {
        if (!variable.isSet) return (generator) => p.write(slot, drawValue(bench, variable, generator));
        const members = idsOf(model, p, memberAxis(variable));
        return (generator) => members.forEach((id) => p.write(slot + id, uniformInt(generator, 0, 1)));
      }),
  );
}

function drawValue({ p, model }: Workbench, variable: VariableInfo, generator: RandomGenerator): number {
  const { type, range = [0, 0] } = variable;
  if (type === 'number') return uniformInt(generator, range[0], range[1]);
  if (type === 'boolean') return uniformInt(generator, 0, 1);
  const values = [0, ...idsOf(model, p, type)].filter((raw) => admits(model, variable, raw));
  return values[uniformInt(generator, 0, values.length - 1)];
}
