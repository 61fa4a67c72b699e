/** The shape of every request. Nothing else reaches a handler. */
import { Ajv, type SchemaObject, type ValidateFunction } from 'ajv';
import { BOTS, HallError, LONGEST, type Requests } from '../../protocol.js';

type Fields = Readonly<Record<string, SchemaObject>>;

const MOST_SEATS = 32;
const LONGEST_CLOCK_SECONDS = 60 * 24 * 3600;

const text = (maxLength: number): SchemaObject => ({ type: 'string', maxLength });
const object = (required: Fields, optional: Fields = {}): SchemaObject => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});

const count = { type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
const flag = { type: 'boolean' };
const [short, name] = [text(200), text(LONGEST.name)];
const bot = { enum: BOTS };
const seats = { type: 'array', items: count, maxItems: MOST_SEATS, uniqueItems: true };
const value = { type: ['string', 'number', 'boolean', 'null'], maxLength: 200 };
const args = {
  type: 'object',
  maxProperties: 64,
  additionalProperties: { anyOf: [value, { type: 'array', items: value, maxItems: 1000 }] },
};
const action = { anyOf: [text(LONGEST.action), object({ name: short, args }, { free: flag })] };
const clock = object(
  { seconds: { type: 'number', exclusiveMinimum: 0, maximum: LONGEST_CLOCK_SECONDS } },
  {
    increment: { type: 'number', minimum: 0, maximum: LONGEST_CLOCK_SECONDS },
    perMove: flag,
    onTimeout: { enum: ['lose', 'bot'] },
  },
);
const options = { type: 'object', maxProperties: 100, additionalProperties: value };
// SVG is left out, since it can hold scripts.
const picture = { ...text(LONGEST.picture), pattern: '^data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/]*=*$' };

const atTable = (required: Fields = {}, optional?: Fields): SchemaObject =>
  object({ handle: count, ...required }, optional);

const SCHEMAS: Record<keyof Requests, SchemaObject> = {
  games: object({}),
  game: object({ game: short }),
  tally: object({}),
  open: object({ game: short, name }, { options, clock, galleryTalks: flag }),
  join: object({ code: short, name }),
  claim: object({ words: short }),
  summary: object({ code: short, token: short }),
  attach: atTable({ code: short }, { token: short, name, offers: flag }),
  detach: atTable(),
  rules: atTable(),
  seatBot: atTable({}, { bot }),
  remove: atTable({ player: count }),
  rank: atTable({ seats }),
  letGalleryTalk: atTable({ allowed: flag }),
  callKeeper: atTable({ text: text(LONGEST.report) }),
  begin: atTable({}, { fill: bot }),
  play: atTable({ id: text(32), action, round: count, played: count, takebacks: count }, { draft: flag }),
  warning: atTable({ action }),
  resign: atTable(),
  say: atTable({ text: text(LONGEST.talk) }, { to: { ...seats, minItems: 1 } }),
  giveToBot: atTable({ seat: count }, { bot }),
  reclaim: atTable(),
  offerTakeback: atTable(),
  answerTakeback: atTable({ agree: flag }),
  hurry: atTable(),
  review: atTable({ from: count }),
  rematch: atTable(),
  transfer: atTable(),
  report: atTable({ happened: text(LONGEST.report), expected: text(LONGEST.report) }, { picture }),
  reports: atTable(),
};

const ajv = new Ajv({ allowUnionTypes: true });
const validators = new Map<string, ValidateFunction>();

/** Throws a `HallError` unless this is a request, with the arguments that it takes. */
export function checkRequest(request: unknown, given: unknown): asserts request is keyof Requests {
  if (typeof request !== 'string' || !Object.hasOwn(SCHEMAS, request))
    throw new HallError('invalid', 'There is no such request.');
  const validate = validators.get(request) ?? ajv.compile(SCHEMAS[request as keyof Requests]);
  validators.set(request, validate);
  if (validate(given)) return;
  const { instancePath, message } = validate.errors![0];
  throw new HallError('invalid', `The ${instancePath.split('/')[1] ?? 'request'} ${message}.`);
}
