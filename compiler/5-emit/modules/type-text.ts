/** Builds the text of TypeScript types. */
import type { Axis, Domain, SiteSort, ValueType } from '../../../runtime/index.js';
import { code, Code, NOTHING, propertyName, type Part } from '../code.js';

/** A state tells the copies of a card apart, and what players see does not. */
export type Form = 'stored' | 'shown';
export type Property = readonly [name: string, type: Code, isOptional?: boolean];

export const DOMAIN_TYPES: Readonly<Record<Domain, string>> = {
  cell: 'Cell',
  seat: 'Seat',
  kind: 'Kind',
  phase: 'Phase',
  action: 'RuleName',
  ending: 'Ending',
  ray: 'Ray',
  direction: 'Direction',
  symbol: 'SymbolName',
  card: 'Card',
  zone: 'Zone',
  die: 'Die',
};

export const SITE_TYPES: Readonly<Record<SiteSort, string>> = {
  cell: 'PlainCell',
  edge: 'Edge',
  corner: 'Corner',
};

export function unionOf(members: readonly Part[]): Code {
  const distinct = new Map(members.map((member) => [String(code`${member}`), member]));
  return distinct.size === 0 ? code`never` : Code.join([...distinct.values()], code` | `);
}

export function objectOf(properties: readonly Property[]): Code {
  if (properties.length === 0) return code`Record<string, never>`;
  const members = properties.map(
    ([name, type, isOptional]) =>
      code`readonly ${propertyName(name)}${isOptional ? code`?` : NOTHING}: ${type}`,
  );
  return code`{ ${Code.join(members, code`; `)} }`;
}

export function memberType(type: ValueType | Axis, form: Form): Code {
  if (typeof type !== 'string') return unionOf(type);
  if (type === 'number' || type === 'boolean') return Code.name(type);
  return type === 'card' && form === 'stored' ? code`CardCopy` : Code.name(DOMAIN_TYPES[type]);
}

export function nullable(type: ValueType, form: Form, values?: readonly string[]): Code {
  const members = type === 'symbol' && values ? unionOf(values) : memberType(type, form);
  return type === 'number' || type === 'boolean' ? members : code`${members} | null`;
}

export const orHidden = (type: Code, mayBeHidden: boolean): Code =>
  mayBeHidden ? code`${type} | Hidden` : type;
