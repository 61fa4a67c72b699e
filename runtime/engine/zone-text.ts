import type { ZoneInfo } from '../blueprint.js';
import { InputError, quoted } from '../errors.js';
import type { Machine } from '../position/machine.js';
import { facesIn } from './cards.js';
import type { Model } from './model.js';
import { escapeName, NONE, unescapeName } from './value-text.js';
import { idsOf } from './variables.js';

/** Copies of a card are interchangeable unless a variable can tell them apart. */
function copiesDiffer({ variables, fields }: Model): boolean {
  return [...variables, ...fields].some(({ type, axes }) => type === 'card' || axes.includes('card'));
}

export function writeZone(model: Model, p: Machine, zone: ZoneInfo, instance: number): string {
  const names = copiesDiffer(model)
    ? p.zones.cardsIn(instance).map((card) => model.blueprint.names.card[card - 1])
    : facesIn(model, p, zone, instance);
  return names.map(escapeName).join(',') || NONE;
}

export function readZone(model: Model, p: Machine, instance: number, text: string): void {
  const { names, cards } = model.blueprint;
  for (const card of p.zones.cardsIn(instance)) p.transfer(card, 0);
  const wanted = text === NONE ? [] : text.split(',').map(unescapeName);
  const unused = idsOf(model, p, 'card').filter((card) => p.zones.zoneOf(card) === 0);
  const packOf = (card: number): number => cards?.packs[card - 1] ?? 0;
  const pack = likeliestPack(model, unused, packOf, wanted);
  const exact = copiesDiffer(model);
  for (const name of wanted) {
    const fitting = unused.filter((id) => model.faces[id - 1] === name || names.card[id - 1] === name);
    const card =
      fitting.find((id) => (exact ? names.card[id - 1] === name : packOf(id) === pack)) ?? fitting[0];
    if (card === undefined) {
      const known = model.idOf('card', name) !== 0 || model.faces.includes(name);
      const problem = known ? 'more often than this game has it' : 'but this game has no such card';
      throw new InputError(`The position lists the card ${quoted(name)}, ${problem}.`);
    }
    unused.splice(unused.indexOf(card), 1);
    p.transfer(card, instance);
  }
}

/** The fullest pack that has all these faces, so that zones which began with a deck each get one each again. */
function likeliestPack(
  model: Model,
  unused: readonly number[],
  packOf: (card: number) => number,
  wanted: readonly string[],
): number | undefined {
  return [...new Set(unused.map(packOf))]
    .map((pack) => ({
      pack,
      faces: unused.filter((id) => packOf(id) === pack).map((id) => model.faces[id - 1]),
    }))
    .filter(({ faces }) => wanted.every((face) => faces.includes(face)))
    .sort((a, b) => b.faces.length - a.faces.length)
    .at(0)?.pack;
}
