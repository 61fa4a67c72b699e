import type { ActionInfo, GameDescriptor } from '../descriptor/index.js';
import type { Action, Value } from '../contract.js';
import { InputError } from '../errors.js';
import { isRecord, own } from '../state/json.js';
import type { Model } from './model.js';
import { MoveTable } from './move-table.js';
import { spelling } from '../position/ranked-moves.js';

const MOST_REMEMBERED = 100_000;
export const EMPTY_SUBSET = 'none';

/** Moves, and the actions that players know them as, index by index. */
export interface LegalActions {
  readonly moves: readonly number[];
  readonly actions: readonly Action[];
}

export const NO_ACTIONS: LegalActions = { moves: [], actions: [] };

/** Gives each move its frozen action. Moves that players cannot tell apart get the same object. */
export class Actions {
  /** Each action’s index plus 1. */
  private byMove = new MoveTable();
  private readonly byText = new Map<string, number>();
  private readonly actions: Action[] = [];
  /** For each action, the number of the latest list that has it. */
  private readonly listings: number[] = [];
  private readonly places = new Map<number, number>();
  private readonly hasCopies: boolean;
  private legalLists = 0;
  /** On a board that grows, the one under which the moves were read. */
  private numbering: unknown;

  constructor(private readonly model: Model) {
    this.hasCopies = !model.p.growth && new Set(model.faces).size < model.faces.length;
  }

  infoOf(move: number): ActionInfo {
    const { actions, actionBits } = this.model.descriptor;
    return actions[move & ((1 << actionBits) - 1)];
  }

  /** Seats are numbered from 1 here. A ranked move needs its position, or else what `Rules.spellMove` logged there. */
  actionOf(seat: number, move: number, spelt?: readonly number[]): Action {
    this.forgetIfFull();
    return this.actions[spelt ? this.describe(move, spelt) : this.indexOf(seat, move)];
  }

  /** Lists a seat's moves from `buffer[from]` up to `buffer[to]`. Of those that nothing tells apart it keeps the first. */
  legalActionsOf(seat: number, buffer: Int32Array, from: number, to: number): LegalActions {
    if (from === to) return NO_ACTIONS;
    this.forgetIfFull();
    if (this.hasCopies) buffer.subarray(from, to).sort((a, b) => this.placeOf(a) - this.placeOf(b));
    const legalList = this.list(seat, buffer, from, to);
    const { lookalikes } = this.model.parts;
    return lookalikes && legalList.moves.length < to - from
      ? this.list(seat, buffer, from, to, lookalikes(this.model, this, seat, [...buffer.subarray(from, to)]))
      : legalList;
  }

  private list(
    seat: number,
    buffer: Int32Array,
    from: number,
    to: number,
    indices?: ReadonlyMap<number, number>,
  ): LegalActions {
    const legalList = ++this.legalLists;
    const moves = new Array<number>(to - from);
    const actions = new Array<Action>(to - from);
    let count = 0;
    for (let i = from; i < to; i++) {
      const index = indices?.get(buffer[i]) ?? this.indexOf(seat, buffer[i]);
      if (this.listings[index] === legalList) continue;
      this.listings[index] = legalList;
      moves[count] = buffer[i];
      actions[count++] = this.actions[index];
    }
    if (count < to - from) moves.length = actions.length = count;
    return { moves, actions };
  }

  private placeOf(move: number): number {
    let place = this.places.get(move);
    if (place === undefined)
      this.places.set(
        move,
        (place = this.model.parts.cards!.withFirstCopies(this.model, this.infoOf(move), move)),
      );
    return place;
  }

  private forgetIfFull(): void {
    const numbering = this.model.p.growth?.numbering;
    if (Math.max(this.byMove.size, this.actions.length) < MOST_REMEMBERED && numbering === this.numbering)
      return;
    this.numbering = numbering;
    this.byMove = new MoveTable();
    this.actions.length = this.listings.length = 0;
    this.byText.clear();
    this.places.clear();
  }

  /** The index of a move's action. It holds until the next call of `actionOf` or `legalActionsOf`. */
  indexOf(seat: number, move: number): number {
    return (this.byMove.get(move) || this.addMove(seat, move)) - 1;
  }

  at(index: number): Action {
    return this.actions[index];
  }

  private addMove(seat: number, move: number): number {
    const { p, rules } = this.model;
    if (this.infoOf(move).ranked) return this.describe(move, spelling(p, rules, seat, move)) + 1;
    const number = this.describe(move, []) + 1;
    this.byMove.add(move, number);
    return number;
  }

  private describe(move: number, spelt: readonly number[]): number {
    let at = 0;
    const info = this.infoOf(move);
    const entries: [string, Value | readonly Value[]][] = [];
    for (const { name: key, type, shift, bits, offset, subset, ranked, byPlace, isPlacement } of info.args) {
      if (ranked) {
        const count = spelt[at];
        const values = Array.from({ length: count }, (_, i) => spelt[at + 2 + 2 * i]).map((raw) =>
          byPlace && raw < 0 ? placeName(this.model.descriptor, -raw) : this.model.show(type, raw),
        );
        at += 2 + 2 * values.length;
        if (count >= 0)
          entries.push([
            key,
            isPlacement ? this.sitesOf(spelt[at - 2]) : subset ? Object.freeze(values) : values[0],
          ]);
        continue;
      }
      const stored = (move >>> shift) & (2 ** bits - 1);
      const raw = type === 'number' || type === 'boolean' ? stored + offset : stored;
      if (stored === 0) continue;
      if (isPlacement) {
        entries.push([key, this.sitesOf(stored)]);
        continue;
      }
      const members =
        subset &&
        this.model.parts.subsets!(subset.count, stored + offset).map((i) =>
          this.model.show(type, subset.lowest + i),
        );
      entries.push([key, members ? Object.freeze(members) : this.model.show(type, raw)]);
    }
    return this.intern(info, entries);
  }

  private sitesOf(placement: number): readonly Value[] {
    const { model } = this;
    return Object.freeze(
      model.parts.shapes!.placementSites(model, placement).map((site) => model.show('cell', site)),
    );
  }

  /** The index of the one frozen object for an action. */
  intern({ name, free }: ActionInfo, entries: readonly (readonly [string, unknown])[]): number {
    const args = Object.freeze(Object.fromEntries(entries)) as Action['args'];
    const action: Action = Object.freeze(free ? { name, args, free } : { name, args });
    const text = JSON.stringify(action);
    let number = this.byText.get(text);
    if (number === undefined) {
      number = this.actions.push(action) - 1;
      this.listings.push(0);
      this.byText.set(text, number);
    }
    return number;
  }
}

function placeName({ names }: GameDescriptor, code: number): string {
  const stride = names.card.length + 1;
  return `${names.zone[Math.floor(code / stride) - 1]}:${code % stride}`;
}

/** Whether a caller's value has the shape of an action. It may leave out `args` where there are none. */
export function isActionLike(input: unknown): input is Action {
  if (!isRecord(input) || typeof input.name !== 'string') return false;
  return input.args === undefined || isRecord(input.args);
}

/** The arguments that an input gives. Null and undefined stand for an absent one. */
export function givenArguments({ args = {} }: Action): string[] {
  return Object.keys(args).filter((key) => args[key] !== undefined && args[key] !== null);
}

/** A subset may be given in any order. */
function isSameArgument(offered: unknown, given: unknown): boolean {
  if (!Array.isArray(offered) || !Array.isArray(given)) return offered === given;
  const timesIn = (list: readonly unknown[], value: unknown): number =>
    list.filter((other) => other === value).length;
  return (
    offered.length === given.length &&
    offered.every((value) => timesIn(offered, value) === timesIn(given, value))
  );
}

/** The index of an input among legal actions, or -1. */
export function findInput({ actions }: LegalActions, input: unknown): number {
  const index = actions.indexOf(input as Action);
  if (index >= 0 || !isActionLike(input)) return index;
  const given = givenArguments(input);
  return actions.findIndex(
    ({ name, args }) =>
      name === input.name &&
      given.every((key) => isSameArgument(own(args, key), input.args[key])) &&
      Object.keys(args).length === given.length,
  );
}

/** The first rule of the input's name that declares all the arguments given. */
export function declarationOf({ actions }: GameDescriptor, input: Action): ActionInfo | undefined {
  const given = givenArguments(input);
  return actions.find(
    ({ name, args }) => name === input.name && given.every((key) => args.some((arg) => arg.name === key)),
  );
}

export function formatAction(descriptor: GameDescriptor, action: unknown): string {
  if (!isActionLike(action)) throw new InputError('An action is an object with a name and args.');
  const given = givenArguments(action);
  const order = declarationOf(descriptor, action)?.args.map(({ name }) => name) ?? given;
  const values = order.filter((key) => given.includes(key)).map((key) => action.args[key]);
  return [
    action.name,
    ...values.map((value) => (Array.isArray(value) ? value.join(',') || EMPTY_SUBSET : value)),
  ].join(' ');
}
