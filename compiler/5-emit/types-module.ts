/** Writes `types.ts`: the names of one game as literal unions, and the shapes that are made of them. */
import {
  DOMAINS,
  type ActionInfo,
  type ArgumentInfo,
  type Axis,
  type Domain,
  type GameDescriptor,
  type GameTypes,
  type OptionMeta,
  type ValueType,
  type VariableInfo,
} from '../../runtime/index.js';
import { code, Code, NOTHING, propertyName, type Part } from './code.js';
import { documented, RUNTIME, type Declaration, type EmittedModule } from './module.js';

/** A state tells the copies of a card apart, and what players see does not. */
type Form = 'stored' | 'shown';
type Property = readonly [name: string, type: Code, isOptional?: boolean];

const DOMAIN_TYPES: Readonly<Record<Domain, string>> = {
  cell: 'Cell',
  seat: 'Seat',
  kind: 'Kind',
  phase: 'Phase',
  action: 'ActionName',
  ending: 'Ending',
  ray: 'Ray',
  direction: 'Direction',
  symbol: 'SymbolName',
  card: 'Card',
  zone: 'Zone',
  die: 'Die',
};

const GAME_TYPES: Readonly<Record<keyof GameTypes, string>> = {
  cell: 'Cell',
  phase: 'Phase',
  ending: 'Ending',
  piece: 'Piece',
  visiblePiece: 'VisiblePiece',
  action: 'Action',
  event: 'Event',
  options: 'Options',
  variables: 'Variables',
  visibleVariables: 'VisibleVariables',
  zones: 'Zones',
  visibleZones: 'VisibleZones',
};

export function typesModule(descriptor: GameDescriptor): EmittedModule {
  const { names, meta } = descriptor;
  const faces = names.card.map((card) => card.replace(/#\d+$/, ''));
  const hasSecretField = descriptor.variables.some(
    ({ role, secret }) => role === 'field' && secret !== undefined,
  );
  const shownPiece = hasSecretField ? pieceType(descriptor, 'shown') : code`Piece`;
  const aliases = [
    alias('Seat', code`runtime.Seat`),
    alias('Hidden', code`runtime.Hidden`),
    ...DOMAINS.filter((domain) => domain !== 'seat').map((domain) =>
      alias(DOMAIN_TYPES[domain], unionOf(domain === 'card' ? faces : names[domain])),
    ),
    alias(
      'CardCopy',
      unionOf(names.card),
      'A card as a state holds it, where further copies are marked `#2`, `#3` and so on.',
    ),
    alias('Piece', pieceType(descriptor, 'stored')),
    alias(
      'VisiblePiece',
      descriptor.fog === undefined ? shownPiece : code`${shownPiece} | Hidden`,
      'What a view shows on a cell.',
    ),
    alias('Options', objectOf(descriptor.options.map((option) => [option.name, optionType(option)]))),
    alias('Variables', variablesType(descriptor, 'stored')),
    alias('VisibleVariables', variablesType(descriptor, 'shown'), 'The variables as a view shows them.'),
    alias('Zones', zonesType(descriptor, code`CardCopy`)),
    alias(
      'VisibleZones',
      zonesType(descriptor, meta.hasSecrets ? code`(Card | Hidden)` : code`Card`),
      'The zones as a view shows them.',
    ),
    alias('Action', unionOf(descriptor.actions.map(actionType))),
    alias('Event', eventType(descriptor)),
  ];
  const types: Declaration = {
    kind: 'Interface',
    ...documented({ isExported: true }),
    name: 'Types',
    extends: ['runtime.GameTypes'],
    properties: Object.entries(GAME_TYPES).map(([name, type]) => ({ name, type })),
  };
  const applied = ['State', 'View', 'Outcome', 'Facts', 'Game'].map((name) =>
    alias(name, code`runtime.${Code.name(name)}<Types>`),
  );
  const imports: Declaration = {
    kind: 'ImportDeclaration',
    moduleSpecifier: RUNTIME,
    isTypeOnly: true,
    namespaceImport: 'runtime',
  };
  return { path: 'types.ts', groups: [[imports], ...aliases.map((each) => [each]), [types], applied] };
}

function alias(name: string, type: Code, about?: string): Declaration {
  return { kind: 'TypeAlias', ...documented({ about, isExported: true }), name, type: String(type) };
}

function unionOf(members: readonly Part[]): Code {
  const distinct = new Map(members.map((member) => [String(code`${member}`), member]));
  return distinct.size === 0 ? code`never` : Code.join([...distinct.values()], code` | `);
}

function objectOf(properties: readonly Property[]): Code {
  if (properties.length === 0) return code`Record<string, never>`;
  const members = properties.map(
    ([name, type, isOptional]) =>
      code`readonly ${propertyName(name)}${isOptional ? code`?` : NOTHING}: ${type}`,
  );
  return code`{ ${Code.join(members, code`; `)} }`;
}

function memberType(type: ValueType | Axis, form: Form): Code {
  if (typeof type !== 'string') return unionOf(type);
  if (type === 'number' || type === 'boolean') return Code.name(type);
  return type === 'card' && form === 'stored' ? code`CardCopy` : Code.name(DOMAIN_TYPES[type]);
}

function nullable(type: ValueType, form: Form, values?: readonly string[]): Code {
  const members = type === 'symbol' && values ? unionOf(values) : memberType(type, form);
  return type === 'number' || type === 'boolean' ? members : code`${members} | null`;
}

/** An array for the seats, and an object for any other axis. */
function along(axis: Axis, entry: Code): Code {
  return axis === 'seat'
    ? code`readonly (${entry})[]`
    : code`Readonly<Record<${memberType(axis, 'stored')}, ${entry}>>`;
}

function variableType({ type, axes, isSet, values, secret }: VariableInfo, form: Form): Code {
  const known = isSet
    ? code`readonly (${memberType(axes[axes.length - 1], form)})[]`
    : nullable(type, form, values);
  const entry = form === 'shown' && secret !== undefined ? code`${known} | Hidden` : known;
  return (isSet ? axes.slice(0, -1) : axes).reduceRight((inner: Code, axis) => along(axis, inner), entry);
}

function variablesType({ variables }: GameDescriptor, form: Form): Code {
  const declared = variables.filter(({ role }) => role === 'variable');
  return objectOf(declared.map((variable) => [variable.name, variableType(variable, form)]));
}

function zonesType({ cards }: GameDescriptor, card: Code): Code {
  const pile = code`readonly ${card}[]`;
  return objectOf((cards?.zones ?? []).map(({ name, per }) => [name, per ? along(per, pile) : pile]));
}

function pieceType({ variables }: GameDescriptor, form: 'stored' | 'shown'): Code {
  const fields = variables
    .filter(({ role }) => role === 'field')
    .map(({ name, type, values, secret }): Property => {
      const plain = nullable(type, form, values);
      return [name, form === 'shown' && secret !== undefined ? code`${plain} | Hidden` : plain];
    });
  return objectOf([['kind', code`Kind`], ['owner', code`Seat | null`], ...fields]);
}

function optionType({ type, values }: OptionMeta): Code {
  if (values) return unionOf(values);
  if (type === 'symbol') return code`string`;
  return type === 'boolean' ? code`boolean` : code`number`;
}

function argumentType({ type, subset }: ArgumentInfo): Code {
  return subset ? code`readonly ${memberType(type, 'shown')}[]` : memberType(type, 'shown');
}

function actionType({ name, args, free }: ActionInfo): Code {
  const properties: Property[] = [
    ['name', code`${name}`],
    ['args', objectOf(args.map((arg) => [arg.name, argumentType(arg), arg.optional]))],
  ];
  return objectOf(free ? [...properties, ['free', code`true`, true]] : properties);
}

function eventType({ events, meta }: GameDescriptor): Code {
  const secretly = (type: Code): Code => (meta.hasSecrets ? code`${type} | Hidden` : type);
  const acting: Property[] = [
    ['type', code`'action'`],
    ['seat', code`Seat`],
  ];
  const action = meta.hasSecrets
    ? objectOf([
        ...acting,
        ['name', secretly(code`Action['name']`)],
        [
          'args',
          secretly(code`{ readonly [name: string]: runtime.Value | readonly runtime.Value[] | Hidden }`),
        ],
      ])
    : code`(${objectOf(acting)} & Action)`;
  const declared = events.map(({ type, fields }) =>
    type === 'action'
      ? action
      : objectOf([
          ['type', code`${type}`],
          ...fields.map((field): Property => [field.name, secretly(nullable(field.type, 'shown'))]),
        ]),
  );
  const end = objectOf([
    ['type', code`'end'`],
    ['ending', code`Ending`],
    ['reason', code`string`],
    ['winners', code`readonly Seat[]`],
  ]);
  return unionOf([...declared, end]);
}
