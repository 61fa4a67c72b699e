/** The types of a game's actions and events. */
import { DOMAINS, type ArgumentInfo } from '../../../runtime/index.js';
import type { Program } from '../../ir/nodes.js';
import { code, Code, type Part } from '../code.js';
import { memberType, nullable, objectOf, orHidden, SITE_TYPES, unionOf, type Property } from './type-text.js';

/** The domains whose members an argument's type may list. Cells and cards are too many to read, and seats are numbers. */
const LISTED = DOMAINS.filter((domain) => !['cell', 'card', 'seat'].includes(domain));

interface Shape {
  readonly name: string;
  readonly isFree: boolean;
  readonly args: Map<string, { members: Part[]; isOptional: boolean; mayBeHidden: boolean }>;
}

/** Rules that share a name and their required arguments have one shape, since players cannot tell them apart. */
function shapesOf({ descriptor, typeFacts }: Program, keeps: (argument: ArgumentInfo) => boolean): Shape[] {
  const shapes = new Map<string, Shape>();
  descriptor.actions.forEach(({ name, args, free }, index) => {
    const required = args
      .filter(({ optional }) => !optional)
      .map((arg) => [arg.name, arg.type, Boolean(arg.subset)]);
    const key = JSON.stringify([name, free, required]);
    const shape: Shape = shapes.get(key) ?? { name, isFree: free === true, args: new Map() };
    shapes.set(key, shape);
    for (const { name: label, type, subset, optional, tellsApart, byPlace } of args.filter(keeps)) {
      const facts = typeFacts?.actions[index].args.get(label);
      const ids = tellsApart === 'rule' ? [index + 1] : facts?.members?.filter((id) => id !== 0);
      const domain = LISTED.find((each) => each === type);
      const members =
        domain && ids?.length
          ? ids.map((id) => descriptor.names[domain][id - 1])
          : facts?.sorts?.length
            ? facts.sorts.map((sort) => Code.name(SITE_TYPES[sort]))
            : [
                ...(byPlace ? [code`\`\${Zone}:\${number}\``] : []),
                ...(byPlace === 'always' ? [] : [memberType(type, 'shown')]),
              ];
      const known = shape.args.get(label);
      shape.args.set(label, {
        members: [
          ...(known?.members ?? []),
          ...(subset ? [code`readonly (${unionOf(members)})[]`] : members),
        ],
        isOptional: optional === true,
        mayBeHidden: known?.mayBeHidden || (facts?.mayBeHidden ?? descriptor.meta.hasSecrets),
      });
    }
  });
  return [...shapes.values()];
}

function argumentsType({ args }: Shape, isEvent: boolean): Code {
  return objectOf(
    [...args].map(([name, { members, isOptional, mayBeHidden }]) => [
      name,
      orHidden(unionOf(members), isEvent && mayBeHidden),
      isOptional,
    ]),
  );
}

export function actionType(program: Program): Code {
  return unionOf(
    shapesOf(program, () => true).map((shape) => {
      const free: Property[] = shape.isFree ? [['free', code`true`, true]] : [];
      return objectOf([['name', code`${shape.name}`], ['args', argumentsType(shape, false)], ...free]);
    }),
  );
}

export function eventType(program: Program): Code {
  const { descriptor, typeFacts } = program;
  const { events, meta } = descriptor;
  const acted = (name: Code, args: Code): Code =>
    objectOf([
      ['type', code`'action'`],
      ['seat', code`Seat`],
      ['name', name],
      ['args', args],
    ]);
  const actions = shapesOf(program, ({ tellsApart }) => !tellsApart).map((shape) =>
    acted(code`${shape.name}`, argumentsType(shape, true)),
  );
  const hasCovert = typeFacts?.actions.some(({ isCovert }) => isCovert) ?? meta.hasSecrets;
  const declared = events
    .filter(({ type }) => type !== 'action')
    .map(({ type, fields }) =>
      objectOf([
        ['type', code`${type}`],
        ...fields.map((field): Property => {
          const facts = typeFacts?.events.get(type)?.get(field.name);
          const known = (facts?.isNeverNone ? memberType : nullable)(field.type, 'shown');
          return [field.name, orHidden(known, facts?.mayBeHidden ?? meta.hasSecrets)];
        }),
      ]),
    );
  const end = objectOf([
    ['type', code`'end'`],
    ['ending', code`Ending`],
    ['reason', code`string`],
    ['winners', code`readonly Seat[]`],
  ]);
  return unionOf([...actions, ...(hasCovert ? [acted(code`Hidden`, code`Hidden`)] : []), ...declared, end]);
}
