/** From a ledger's text to its lines. No rules are needed for that. */
import { isRecord, isWhole, own } from '../../runtime/index.js';
import { LEDGER_FORMAT, LedgerError, type Line, type StartLine } from './lines.js';

export interface TornLine {
  readonly line: number;
  readonly text: string;
  /** Where it starts in the ledger's text. */
  readonly offset: number;
}

export interface Ledger {
  /** Missing if nothing whole has been written yet. */
  readonly start?: StartLine;
  /** The later lines of the kinds that this version knows, each with its number from 1. */
  readonly entries: readonly { readonly number: number; readonly line: Exclude<Line, StartLine> }[];
  readonly torn?: TornLine;
}

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isCount: Test = (value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);
const isPositive: Test = (value) => isWhole(value, 1, Number.MAX_SAFE_INTEGER);
const isFlag: Test = (value) => typeof value === 'boolean';
const isPlain: Test = (value) => isText(value) || Number.isFinite(value) || typeof value === 'boolean';

function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

function mapOf(test: Test): Test {
  return (value) => isRecord(value) && Object.values(value).every(test);
}

const FIELDS: { readonly [kind in Line['kind']]: { readonly [field: string]: Test } } = {
  start: {
    format: isPositive,
    game: isText,
    rules: isPositive,
    seed: (seed) => isText(seed) || Number.isFinite(seed),
    options: mapOf(isPlain),
    seats: listOf((seat) => isRecord(seat) && isText(seat.name) && optional(isText)(seat.controller)),
    position: optional(isText),
    params: optional(mapOf(isText)),
    unclaimed: optional(isFlag),
    fingerprint: mapOf(isText),
  },
  input: {
    round: isCount,
    seat: isCount,
    action: isText,
    draft: optional(isFlag),
    unclaimed: optional(isFlag),
  },
  turn: { round: isCount, seats: listOf(isCount), fingerprint: mapOf(isText) },
  talk: { seat: (seat) => seat === null || isCount(seat), text: isText },
  end: { round: isCount, ending: isText, winners: listOf(isCount), scores: listOf(Number.isFinite) },
};

const OPENING = '{"kind":"start"';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only the beginning of a line can be torn off, so a file of some other sort is never cut short. */
function looksTorn(text: string, isFirst: boolean): boolean {
  if (isFirst) return text.startsWith(OPENING) || OPENING.startsWith(text);
  return text.startsWith('{') || text.startsWith('\0');
}

const SLIPS: readonly (readonly [slip: RegExp, meant: string, reason: string])[] = [
  [/[“”„]/g, '"', 'It has curly quotes. Type straight ones.'],
  [
    /[\u00a0\u2000-\u200b\u202f\u3000]/g,
    ' ',
    'It has a non-breaking or invisible space. Type an ordinary one.',
  ],
  [/,\s*(?=[}\]])|,$/g, '', 'It has a comma too many. Remove it.'],
  [/\r.*/gs, '', 'Its lines end in a lone carriage return. Save it with LF or CRLF.'],
  [/^\ufffd+|\0/g, '', 'The file is in UTF-16. Save it as UTF-8.'],
];

/** Lines that come along when a ledger is pasted, annotated or reformatted. */
const STRANGERS: readonly (readonly [start: RegExp, reason: string])[] = [
  [/^(#|\/[/*])/, 'It is a comment, and a ledger has none. Remove it, or make it a "talk" line.'],
  [/^```/, 'It is a Markdown code fence, copied along with the ledger. Remove it.'],
  [/^\[/, 'It starts a JSON array. A ledger has one whole object on each line.'],
];

/** What an editor has done to a line that would otherwise be valid. */
function slipIn(text: string): string | undefined {
  const reason = SLIPS.find(([slip, meant]) => isRecord(parsed(text.replace(slip, meant))))?.[2];
  return reason ?? STRANGERS.find(([start]) => start.test(text))?.[1];
}

/** Undefined for a kind that a later version has added. */
function checkedLine(value: unknown, number: number, isFirst: boolean): Line | undefined {
  const damaged = (reason: string): LedgerError => new LedgerError('damaged', reason, { line: number });
  if (!isRecord(value) || typeof value.kind !== 'string')
    throw damaged('It is not a JSON object with a "kind".');
  // A slip in a kind must not pass for a later version's kind, whose lines are skipped.
  const meant = value.kind
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  if (meant !== value.kind && own(FIELDS, meant)) throw damaged(`Its "kind" is misspelt. Write "${meant}".`);
  if (isFirst !== (value.kind === 'start')) {
    throw damaged(isFirst ? 'A ledger opens with a "start" line.' : 'A ledger has only one "start" line.');
  }
  if (isFirst && isWhole(value.format, LEDGER_FORMAT + 1, Infinity)) {
    const reason = `The ledger has format ${value.format}, and this Rulewright reads formats 1 to ${LEDGER_FORMAT}. Upgrade it.`;
    throw new LedgerError('refused', reason, { line: number });
  }
  const fields = own(FIELDS, value.kind);
  if (!fields) return undefined;
  const wrong = Object.keys(fields).find((field) => !fields[field](value[field]));
  if (wrong && typeof value[wrong] === 'string' && fields[wrong](parsed(value[wrong])))
    throw damaged(`The "${wrong}" of this ${value.kind} line is in quotes. Remove them.`);
  if (wrong) throw damaged(`The "${wrong}" of this ${value.kind} line is missing or malformed.`);
  return value as unknown as Line;
}

/** Throws a `LedgerError` with the line's number on any damage but a torn last line. */
export function parseLedger(text: string): Ledger {
  const entries: Ledger['entries'][number][] = [];
  const length = text.trimEnd().length;
  let start: StartLine | undefined;
  let offset = 0;
  for (const [index, whole] of text.split('\n').entries()) {
    const [number, written] = [index + 1, whole.trim()];
    const value = written === '' ? undefined : parsed(written);
    if (written !== '' && value === undefined) {
      const isLast = offset + whole.length >= length;
      // A power cut may leave zeros after a whole line.
      const slip = isLast && written.includes('\0') ? undefined : slipIn(written);
      if (isLast && !slip && looksTorn(written, !start)) {
        return { start, entries, torn: { line: number, text: written, offset } };
      }
      throw new LedgerError('damaged', slip ?? 'It is not valid JSON.', { line: number });
    }
    const line = value === undefined ? undefined : checkedLine(value, number, !start);
    if (line?.kind === 'start') start = line;
    else if (line) entries.push({ number, line });
    offset += whole.length + 1;
  }
  return { start, entries };
}
