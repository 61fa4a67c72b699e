/** What may follow a dot. */
import { describe, entriesOf, valueAt, type Context, type ModuleUse } from '../../../compiler/index.js';
import type { Survey } from './survey.js';
import { declaredIn, ofEntry, ofRule, parametersOf, plain, type Declared } from './symbols.js';

const PROPERTIES: Readonly<Record<string, string>> = {
  kind: 'The kind of the piece on a cell, or `none`.',
  owner: 'The seat that owns the piece on a cell, or `none`.',
  value: "The `value` of a kind, or of a cell's piece.",
  index: "A seat's number, from 0.",
  zone: 'The zone where a card lies, or `none`.',
  holder: 'The seat in whose zone a card lies, or `none`.',
  face_up: 'Whether a card has been turned up.',
};

/** The members of `options`, `params`, `last` or a module. Any other name has none of its own. */
export function membersOf({ ctx, file }: Survey, qualifier: string): Declared[] | undefined {
  const ofGame = (sort: Declared['sort']): Declared[] =>
    declaredIn(ctx).filter((known) => known.sort === sort);
  const used = (name: string | undefined): ModuleUse | undefined =>
    ctx.spec.modules.find((use) => use.name === name);
  if (qualifier === 'options') return ofGame('option');
  if (qualifier === 'params') return [...parametersOf(used(file.module)), ...ofGame('parameter')];
  if (qualifier === 'last') {
    return [...new Map([['action', 'action'] as const, ...ctx.argumentTypes])].map(([name, type]) =>
      plain(name, 'property', 'A part of the last action.', `last.${name}: ${describe(type)}`),
    );
  }
  if (!used(qualifier)) return undefined;
  return [...declaredIn(ctx).filter(({ module }) => module === qualifier), ...parametersOf(used(qualifier))];
}

export function propertyNamed(ctx: Context, name: string): Declared | undefined {
  const { root, rules } = ctx.spec;
  const field = rules.state.find(({ bare }) => bare === name);
  if (field && !Object.hasOwn(PROPERTIES, name)) return ofRule(field, 'variable');
  const attribute = [
    ...entriesOf(valueAt(root, 'pieces')).map(({ value }) => valueAt(value, 'attributes')),
    ...entriesOf(valueAt(root, 'decks')).flatMap(({ value }) =>
      (value.kind === 'list' ? value.items : [value]).flatMap((part) => [part, valueAt(part, 'derive')]),
    ),
  ]
    .flatMap(entriesOf)
    .find(({ key }) => key.text === name);
  if (attribute) return { ...ofEntry(attribute, 'property'), about: 'An attribute.' };
  if (Object.hasOwn(PROPERTIES, name)) return plain(name, 'property', PROPERTIES[name]);
  const isCoordinate = ctx.names.cell.length > 0 && Object.hasOwn(ctx.board.topology.coordinates, name);
  return isCoordinate
    ? plain(name, 'property', 'A coordinate of a cell, the same for every seat.')
    : undefined;
}
