/** A story as the fragment of an address. */
import { InputError, newSeed, quoted, type Meta } from '../../runtime/index.js';
import { LEDGER_FORMAT } from '../../match/index.js';
import { controllerOf, isController, type GameRecord, type Play } from './game-record.js';

type Plain = string | number | boolean;

const OPTION = 'option.';

export function readPlain(text: string): Plain {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? text : (value as Plain);
  } catch {
    return text;
  }
}

/** Text is quoted only where it would be read as something else. */
function writePlain(value: Plain): string {
  return typeof value === 'string' && readPlain(value) === value ? value : JSON.stringify(value);
}

/** Whether a game's address would give away secrets, sealed inputs or draws to come. */
export function isPrivate({ hasSecrets, hasSimultaneousPlay, hasChance }: Meta): boolean {
  return hasSecrets || hasSimultaneousPlay || hasChance;
}

export function formatAddress({ opening, plays, cursor, controllers, resigned }: GameRecord): string {
  const { seats, seed, options, position, rules, format = LEDGER_FORMAT } = opening;
  const fields = new URLSearchParams({ seed: writePlain(seed) });
  if (format > 1) fields.set('format', String(format));
  if (typeof seats === 'number') fields.set('seats', String(seats));
  else for (const name of seats ?? []) fields.append('name', name);
  for (const [name, value] of Object.entries(options)) fields.set(OPTION + name, writePlain(value));
  if (rules !== undefined) fields.set('rules', String(rules));
  if (position !== undefined) fields.set('position', position);
  // 0 stands for the start, and any other number for that move.
  const unclaimed = [opening, ...plays].flatMap((step, index) => (step.unclaimed ? [index] : []));
  if (unclaimed.length > 0) fields.set('unclaimed', unclaimed.join(','));
  if (controllers.length > 0) fields.set('by', controllers.join(','));
  if (resigned !== undefined) fields.set('resigned', String(resigned));
  if (cursor < plays.length) fields.set('at', String(cursor));
  if (plays.length > 0) fields.set('moves', plays.map(({ seat, action }) => `${seat}:${action}`).join(';'));
  return String(fields).replace(/%(3A|3B|2C|2F)/g, decodeURIComponent);
}

function readPlay(text: string): Play {
  const [, seat, action] = /^(\d+):(.+)$/s.exec(text) ?? [];
  if (!action) throw new InputError(`The address has ${quoted(text)} where a move such as 0:pass belongs.`);
  return { seat: Number(seat), action };
}

/** Throws an `InputError`. Whether the rules take the story is found out by playing it. */
export function parseAddress(text: string): GameRecord {
  const fields = new URLSearchParams(text);
  const count = (name: string): number | undefined => {
    const value = fields.get(name);
    if (value === null || /^\d+$/.test(value)) return value === null ? undefined : Number(value);
    throw new InputError(`The address has ${quoted(value)} for "${name}", where a whole number belongs.`);
  };
  // An address that names no game gets a new one. One without a format is of format 1, and keeps its draws.
  const isNew = !fields.has('seed') && !fields.get('moves');
  const seed = isNew ? newSeed() : readPlain(fields.get('seed') ?? '1');
  const format = count('format') ?? (isNew ? LEDGER_FORMAT : 1);
  const options = [...fields].flatMap(([name, value]): [string, Plain][] =>
    name.startsWith(OPTION) ? [[name.slice(OPTION.length), readPlain(value)]] : [],
  );
  const unclaimed = new Set(fields.get('unclaimed')?.split(','));
  const flagOf = (step: number): Pick<Play, 'unclaimed'> =>
    unclaimed.has(String(step)) ? { unclaimed: true } : {};
  const plays = (fields.get('moves') ?? '')
    .split(';')
    .filter(Boolean)
    .map((play, index) => ({ ...readPlay(play), ...flagOf(index + 1) }));
  return {
    opening: {
      seats: fields.has('name') ? fields.getAll('name') : count('seats'),
      seed: typeof seed === 'boolean' ? String(seed) : seed,
      options: Object.fromEntries(options),
      position: fields.get('position') ?? undefined,
      rules: count('rules'),
      ...flagOf(0),
      ...(format !== LEDGER_FORMAT && { format }),
    },
    plays,
    ...(fields.has('resigned') && { resigned: count('resigned') }),
    cursor: Math.min(count('at') ?? Infinity, plays.length),
    controllers: (fields.get('by')?.split(',') ?? []).map((name, seat) =>
      isController(name) ? name : controllerOf({ controllers: [] }, seat),
    ),
  };
}
