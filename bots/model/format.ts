/** A model as bytes. docs/reference/models.md describes the format. */
import { bytesToUtf8, utf8ToBytes } from '@noble/ciphers/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { InputError, quoted, type GameDescriptor } from '../../runtime/index.js';
import { Kernels } from '../kernels/kernels.js';
import { newWeights, type Learning, type Model, type ModelInfo, type Weights } from './model.js';
import type { Patterns, Rows } from './tables.js';

export const MODEL_FORMAT = 1;

const SIGNATURE = 'Rulewright model';
/** The signature, the format and the length of the JSON. */
const HEAD = SIGNATURE.length + 8;
const CHECKSUM = 32;
/** Visits are stored in a byte, as this many steps for each doubling. */
const VISIT_STEPS = 8;
/** A pattern that was met less often holds only noise. */
const FEWEST_VISITS = 3;

const TABLES: { readonly [method in Learning]: readonly Exclude<keyof Weights, 'memory'>[] } = {
  value: ['value', 'belief', 'patterns'],
  policy: ['policy'],
  regret: ['regrets'],
};

const bitsOf = ({ buffer, byteOffset, length }: Float32Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length);

/** A count of entries, and then the entries. */
function wordsOf(table: Rows | Patterns): Int32Array {
  const { weights, visits } = table;
  const bits = bitsOf(weights);
  const used: number[] = [];
  for (let at = 0; at < visits.length; at++)
    if ('keys' in table ? table.keys[at] !== 0 : visits[at] >= FEWEST_VISITS) used.push(at);
  const width = 'keys' in table ? table.width : 0;
  const words = new Int32Array(1 + used.length * (2 + width));
  words[0] = used.length;
  used.forEach((at, i) => {
    const start = 1 + i * (2 + width);
    const count = Math.round(VISIT_STEPS * Math.log2(1 + visits[at]));
    words[start] = 'keys' in table ? table.keys[at] : (at << 8) | count;
    words[start + 1] = 'keys' in table ? count : bits[at];
    if (width > 0) words.set(bits.subarray(at * width, (at + 1) * width), start + 2);
  });
  return words;
}

/** Gives the index of the word after the table. */
function fill({ run }: Kernels, table: Rows | Patterns, words: Int32Array, from: number): number {
  const bits = bitsOf(table.weights);
  const width = 'keys' in table ? table.width : 0;
  const end = from + 1 + words[from] * (2 + width);
  for (let start = from + 1; start < Math.min(end, words.length); start += 2 + width) {
    const at = 'keys' in table ? run.claimRow(table.address, words[start], 0) : words[start] >>> 8;
    if (at < 0) continue;
    table.visits[at] = 2 ** (('keys' in table ? words[start + 1] : words[start] & 0xff) / VISIT_STEPS) - 1;
    if (width > 0) bits.set(words.subarray(start + 2, start + 2 + width), at * width);
    else bits[at] = words[start + 1];
  }
  return end;
}

export function formatModel({ info, weights }: Model): Uint8Array {
  const json = utf8ToBytes(JSON.stringify(info));
  const parts = [
    utf8ToBytes(SIGNATURE),
    new Uint8Array(Int32Array.of(MODEL_FORMAT, json.length).buffer),
    json,
    ...TABLES[info.method].map((name) => new Uint8Array(wordsOf(weights[name]).buffer)),
  ];
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, CHECKSUM));
  let end = 0;
  for (const part of parts) {
    bytes.set(part, end);
    end += part.length;
  }
  bytes.set(sha256(bytes.subarray(0, end)), end);
  return bytes;
}

export function isModel(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

function opened(bytes: Uint8Array): { info: ModelInfo; tables: Uint8Array } {
  if (!isModel(bytes))
    throw new InputError('This is no model. Give the bytes that `rulewright train` wrote.');
  const end = bytes.length - CHECKSUM;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isWhole = end >= HEAD && sha256(bytes.subarray(0, end)).every((byte, i) => byte === bytes[end + i]);
  if (!isWhole)
    throw new InputError('This model is damaged or cut short. Copy it afresh as binary, or train it again.');
  const format = view.getInt32(SIGNATURE.length, true);
  if (format !== MODEL_FORMAT)
    throw new InputError(
      `This model has format ${format}, and this Rulewright reads format ${MODEL_FORMAT}. Upgrade it, or train again.`,
    );
  const tablesAt = HEAD + view.getInt32(SIGNATURE.length + 4, true);
  const info = JSON.parse(bytesToUtf8(bytes.subarray(HEAD, tablesAt))) as ModelInfo;
  return { info, tables: bytes.subarray(tablesAt, end) };
}

/** What a model says of itself. Throws an `InputError`, as `parseModel` does. */
export function modelInfo(bytes: Uint8Array): ModelInfo {
  return opened(bytes).info;
}

export function parseModel(bytes: Uint8Array): Model {
  const { info, tables } = opened(bytes);
  const weights = newWeights(info.width);
  // The copy is aligned, which the bytes need not be.
  const words = new Int32Array(new Uint8Array(tables).buffer);
  let at = 0;
  for (const name of TABLES[info.method]) at = fill(Kernels.on(weights.memory), weights[name], words, at);
  return { info, weights };
}

/** A spec may have been renamed or edited since, but not both renamed and retitled. */
export function isSameGame({ game }: ModelInfo, { meta }: Pick<GameDescriptor, 'meta'>): boolean {
  return game.id === meta.id || game.name === meta.name;
}

export function namesOf({ actions, names, variables, cards }: GameDescriptor): string[] {
  const named = [...actions, ...variables.filter(({ role }) => role === 'variable'), ...(cards?.zones ?? [])];
  return [...new Set([...names.kind, ...named.map(({ name }) => name)])];
}

/** Whether a game has at least half of the names that a model knows. */
export function isAkin({ survey }: ModelInfo, descriptor: GameDescriptor): boolean {
  const names = new Set(namesOf(descriptor));
  return 2 * survey.names.filter((name) => names.has(name)).length >= survey.names.length;
}

/** Throws unless a model can play this game. */
export function checkFit(info: ModelInfo, descriptor: GameDescriptor): void {
  const mend = 'Train one for it, which `rulewright train --from` can start from this one.';
  if (!isSameGame(info, descriptor))
    throw new InputError(
      `This model learnt ${quoted(info.game.id)}, and the game is ${quoted(descriptor.meta.id)}. ${mend}`,
    );
  if (!isAkin(info, descriptor))
    throw new InputError(
      'This model learnt a game with other actions, pieces and variables. Train one for this game.',
    );
  if (info.survey.cells.join() !== descriptor.names.cell.join())
    throw new InputError(`This model learnt ${quoted(info.game.id)} on another board. ${mend}`);
}
