/** Writes `types.ts`: the names of one game as literal unions, and the shapes that are made of them. */
import {
  DOMAINS,
  SITE_SORTS,
  sitesOfSort,
  type Axis,
  type GameDescriptor,
  type GameTypes,
  type OptionMeta,
  type SiteSort,
  type VariableInfo,
} from '../../../runtime/index.js';
import type { Program } from '../../ir/nodes.js';
import { code, Code } from '../code.js';
import {
  aliasOf,
  documented,
  importAllOf,
  RUNTIME,
  type Declaration,
  type EmittedModule,
} from '../module.js';
import { actionType, eventType } from './action-types.js';
import {
  DOMAIN_TYPES,
  memberType,
  nullable,
  objectOf,
  SITE_TYPES,
  unionOf,
  type Form,
  type Property,
} from './type-text.js';

const GAME_TYPES: Readonly<Record<Exclude<keyof GameTypes, 'vacant'>, string>> = {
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
  last: 'Last',
  zones: 'Zones',
  visibleZones: 'VisibleZones',
};

export function typesModule(program: Program): EmittedModule {
  const { descriptor, typeFacts } = program;
  const { names, meta } = descriptor;
  const faces = names.card.map((card) => card.replace(/#\d+$/, ''));
  const hasSecretField = descriptor.variables.some(
    ({ role, secret }) => role === 'field' && secret !== undefined,
  );
  const shownPiece = hasSecretField || descriptor.masks ? pieceType(descriptor, 'shown') : code`Piece`;
  const aliases = [
    alias('Seat', code`runtime.Seat`),
    alias('Hidden', code`runtime.Hidden`),
    ...DOMAINS.filter((domain) => domain !== 'seat').map((domain) =>
      alias(
        DOMAIN_TYPES[domain],
        domain === 'cell' && descriptor.growth
          ? code`\`\${number},\${number}\``
          : unionOf(domain === 'card' ? faces : names[domain]),
      ),
    ),
    ...(descriptor.sites ? SITE_SORTS : []).map((sort) =>
      alias(SITE_TYPES[sort], unionOf(sitesOfSort(descriptor, sort).map((id) => names.cell[id - 1]))),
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
    alias(
      'Zones',
      zonesType(descriptor, () => code`CardCopy`),
    ),
    alias(
      'VisibleZones',
      zonesType(descriptor, (zone) =>
        meta.hasSecrets && !typeFacts?.publicZones.has(zone) ? code`(Card | Hidden)` : code`Card`,
      ),
      'The zones as a view shows them.',
    ),
    alias(
      'Last',
      variablesType(descriptor, 'stored', 'last'),
      'The parts of the last action that the rules read.',
    ),
    alias('Action', actionType(program)),
    alias('ActionName', code`Action['name']`),
    alias('Event', eventType(program)),
  ];
  const types: Declaration = {
    kind: 'Interface',
    ...documented({ isExported: true }),
    name: 'Types',
    extends: ['runtime.GameTypes'],
    properties: Object.entries({ ...GAME_TYPES, vacant: descriptor.growth ? 'undefined' : 'null' }).map(
      ([name, type]) => ({ name, type }),
    ),
  };
  const applied = ['State', 'View', 'Outcome', 'Facts', 'Game'].map((name) =>
    alias(name, code`runtime.${Code.name(name)}<Types>`),
  );
  const imports = importAllOf(RUNTIME, 'runtime', true);
  return { path: 'types.ts', groups: [[imports], ...aliases.map((each) => [each]), [types], applied] };
}

function alias(name: string, type: Code, about?: string): Declaration {
  return aliasOf(name, type, { about, isExported: true });
}

/** An array for the seats, and an object for any other axis. */
function along(axis: Axis, entry: Code, sort?: SiteSort | null): Code {
  return axis === 'seat'
    ? code`readonly (${entry})[]`
    : code`Readonly<Record<${sort ? Code.name(SITE_TYPES[sort]) : memberType(axis, 'stored')}, ${entry}>>`;
}

function variableType(
  { type, axes, isSet, values, secret, sorts, holds }: VariableInfo,
  form: Form,
  grows: boolean,
): Code {
  const sort = isSet ? sorts?.at(-1) : holds;
  const site = sort && Code.name(SITE_TYPES[sort]);
  const known = isSet
    ? code`readonly (${site ?? memberType(axes[axes.length - 1], form)})[]`
    : site
      ? code`${site} | null`
      : nullable(type, form, values);
  const entry = form === 'shown' && secret !== undefined ? code`${known} | Hidden` : known;
  return (isSet ? axes.slice(0, -1) : axes).reduceRight(
    (inner: Code, axis, i) =>
      along(axis, grows && axis === 'cell' ? code`${inner} | undefined` : inner, sorts?.[i]),
    entry,
  );
}

function variablesType({ variables, growth }: GameDescriptor, form: Form, wanted = 'variable'): Code {
  const declared = variables.filter(({ role }) => role === wanted);
  return objectOf(
    declared.map((variable) => [variable.name, variableType(variable, form, growth !== undefined)]),
  );
}

function zonesType({ cards }: GameDescriptor, cardIn: (zone: string) => Code): Code {
  return objectOf(
    (cards?.zones ?? []).map(({ name, per }) => {
      const pile = code`readonly ${cardIn(name)}[]`;
      return [name, per ? along(per, pile) : pile];
    }),
  );
}

function pieceType({ variables, stacks, masks }: GameDescriptor, form: 'stored' | 'shown'): Code {
  const fields = variables
    .filter(({ role }) => role === 'field')
    .map(({ name, type, values, secret }): Property => {
      const plain = nullable(type, form, values);
      return [name, form === 'shown' && secret !== undefined ? code`${plain} | Hidden` : plain];
    });
  const own: Property[] = [
    ['kind', masks && form === 'shown' ? code`Kind | Hidden` : code`Kind`],
    ['owner', code`Seat | null`],
    ...fields,
  ];
  return objectOf(stacks ? [...own, ['under', code`readonly (${objectOf(own)})[]`, true]] : own);
}

function optionType({ type, values }: OptionMeta): Code {
  if (values) return unionOf(values);
  if (type === 'symbol') return code`string`;
  return type === 'boolean' ? code`boolean` : code`number`;
}
