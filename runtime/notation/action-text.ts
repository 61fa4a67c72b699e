import type { ValueType } from '../descriptor/index.js';
import type { Action, Seat, Value } from '../contract.js';
import { IllegalActionError, quoted } from '../errors.js';
import { declarationOf, EMPTY_SUBSET, formatAction } from '../api/actions.js';
import { bareAlgebraic, spellsAlgebraic } from './algebraic.js';
import { withoutSecrets } from '../hidden/without-secrets.js';
import { own } from '../state/json.js';
import type { Model } from '../api/model.js';
import { available, NOT_ALLOWED, pseudoLegalActions, reasonAgainst, reasonToWait } from '../api/refusals.js';
import { unwrapped } from './typed-text.js';
import { choices } from '../api/wording.js';
import type { StateCache } from '../state/state-cache.js';

const LONGEST_ACTION_TEXT = 1000;
/** A dash after a space is a minus sign, so ` -` is not among these. */
const SEPARATORS = [
  '',
  ' ',
  '-',
  ' - ',
  'x',
  'x ',
  ' x ',
  '=',
  '= ',
  ' = ',
  '@',
  '@ ',
  ' @ ',
  ':',
  ': ',
  ' : ',
  ',',
  ', ',
  ' , ',
];

/** The ways to write one word of an action, in lower case. */
type Spellings = readonly string[];
/** One word, or the members of a subset, which may come in any order. */
type Word = Spellings | { readonly members: readonly Spellings[] };

/** How an action may be written, as far as that has been asked. */
interface Forms {
  readonly exact: string;
  loose?: string;
  withKinds?: Word[][];
  withoutKinds?: Word[][];
}

/** A game hands out the same frozen object for the same action, and never another game's. */
const knownForms = new WeakMap<Action, Forms>();

function formsOf(model: Model, action: Action): Forms {
  const forms = knownForms.get(action) ?? { exact: formatAction(model.descriptor, action) };
  knownForms.set(action, forms);
  return forms;
}

export function readAction(cache: StateCache, seat: Seat, text: unknown): Action {
  const { model } = cache;
  if (typeof text !== 'string' || text.length > LONGEST_ACTION_TEXT) {
    throw new IllegalActionError(
      `An action's text has at most ${LONGEST_ACTION_TEXT} characters.`,
      seat,
      'malformed',
    );
  }
  const legal = cache.legal.offered(seat);
  const matches = bestMatches(cache, seat, legal, text);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    const texts = matches.map((action) => quoted(formatAction(model.descriptor, action)));
    throw new IllegalActionError(
      `${quoted(text)} could mean ${choices(texts)}. Say which.`,
      seat,
      'ambiguous',
    );
  }
  throw new IllegalActionError(
    withoutSecrets(cache, seat, () => explain(cache, seat, text)) ?? NOT_ALLOWED,
    seat,
    cache.search.isOver() ? 'game-over' : 'refused',
  );
}

function explain(cache: StateCache, seat: Seat, text: string): string {
  const { model } = cache;
  const pseudoLegal = cache.search.isOver()
    ? []
    : pseudoLegalActions(cache, seat).flatMap(({ actions }) => actions);
  const meant = bestMatches(cache, seat, pseudoLegal, text).at(0);
  if (meant) return reasonAgainst(cache, seat, meant);
  const longer = completions(cache, seat, text);
  if (longer.length > 0) return `${quoted(text)} leaves a choice open. It could be ${choices(longer)}.`;
  const [first] = plain(text).split(' ');
  const named = model.descriptor.actions.find(({ name }) => name.toLowerCase() === first);
  const reason =
    (named?.free && !cache.search.isOver() ? undefined : reasonToWait(cache, seat)) ?? named?.refusal;
  if (reason !== undefined) return reason;
  const legal = cache.legal.offered(seat);
  const example = legal.find(({ name }) => name === named?.name) ?? (named ? undefined : legal.at(0));
  const mend = example
    ? `One that you can play is ${quoted(formatAction(model.descriptor, example))}.`
    : available(cache, seat);
  return `You cannot play ${quoted(text)} now. ${mend}`;
}

/** The legal actions that the text would name if their last argument were left out. */
function completions(cache: StateCache, seat: Seat, text: string): string[] {
  const isNamed = (action: Action): boolean => {
    const args = Object.entries(action.args);
    const shorter = { ...action, args: Object.fromEntries(args.slice(0, -1)) };
    return args.length > 2 && bestMatches(cache, seat, [shorter], text).length > 0;
  };
  return cache.legal
    .offered(seat)
    .filter(isNamed)
    .map((action) => quoted(formatAction(cache.model.descriptor, action)));
}

function plain(text: string): string {
  return text.normalize('NFKC').replace(/[–—−]/g, '-').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The actions that the strictest reading of the text finds. */
function bestMatches(cache: StateCache, seat: Seat, actions: readonly Action[], text: string): Action[] {
  const { model } = cache;
  const loose = plain(unwrapped(text));
  const bare = bareAlgebraic(unwrapped(text));
  const algebraic = (word: string) => (action: Action) => spellsAlgebraic(cache, seat, action, word);
  const short = (form: 'withKinds' | 'withoutKinds') => (action: Action) =>
    (formsOf(model, action)[form] ??= shortForms(model, action, form === 'withKinds')).some((words) =>
      spells(loose, 0, words),
    );
  const readings: ((action: Action) => boolean)[] = [
    (action) => formsOf(model, action).exact === text,
    (action) => (formsOf(model, action).loose ??= plain(formsOf(model, action).exact)) === loose,
    algebraic(text.trim()),
    short('withKinds'),
    // A last `+` is a mark of check only where it is not the sign of a promotion.
    algebraic(bare),
    algebraic(bare.replace(/^.|=./g, (letter) => letter.toUpperCase())),
    short('withoutKinds'),
  ];
  for (const reading of readings) {
    const matches = actions.filter(reading);
    if (matches.length > 0) return matches;
  }
  return [];
}

/**
 * The arguments with and without the name. Kinds may come first, as in `P@e5`, or else be left out.
 * A game's only kind may be written so before a lone cell, though it is no argument.
 */
function shortForms(model: Model, action: Action, withKinds: boolean): Word[][] {
  const words = (declarationOf(model.descriptor, action)?.args ?? []).flatMap(({ name, type }) => {
    const value = own(action.args, name);
    return value === undefined ? [] : [{ type, spellings: wordOf(model, type, value) }];
  });
  const kinds = words.filter(({ type }) => type === 'kind');
  const others = words.filter(({ type }) => type !== 'kind');
  const [onlyKind, ...otherKinds] = model.descriptor.names.kind;
  if (words.length === 1 && words[0].type === 'cell' && onlyKind && otherKinds.length === 0) {
    kinds.push({ type: 'kind', spellings: spellingsOf(model, 'kind', onlyKind).map((word) => `${word}@`) });
  }
  return (withKinds ? [words, [...kinds, ...others]] : [others])
    .filter((order) => order.length > 0)
    .map((order) => order.map(({ spellings }) => spellings))
    .flatMap((order) => [order, [[plain(action.name)], ...order]]);
}

function wordOf(model: Model, type: ValueType, value: Value | readonly Value[]): Word {
  if (typeof value !== 'object' || value === null) return spellingsOf(model, type, value);
  return value.length === 0
    ? [EMPTY_SUBSET]
    : { members: value.map((member) => spellingsOf(model, type, member)) };
}

function spellingsOf(model: Model, type: ValueType, value: Value): Spellings {
  const { notation, cellAliases, names, sites } = model.descriptor;
  const spellings = [String(value)];
  if (type === 'kind') {
    const symbols = notation.symbols[model.idOf(type, value) - 1] ?? [];
    // The signs that start a symbol stand for it too, as `+` does for `+P`.
    spellings.push(...symbols, ...symbols.map((symbol) => symbol.split(/\p{L}/u)[0]));
  }
  if (type === 'symbol')
    spellings.push(model.descriptor.cards?.labels?.find(([name]) => name === value)?.[1] ?? '');
  // A card that goes by its place may go by the number alone.
  if (type === 'card' && !model.idOf('card', value)) spellings.push(String(value).replace(/^.*:/, ''));
  if (type === 'seat') spellings.push(names.seat[value as Seat]);
  if (type === 'cell' && cellAliases) {
    const alias = cellAliases[model.idOf(type, value) - 1];
    if (model.idOf(type, alias) === 0) spellings.push(alias);
  }
  if (type === 'cell' && sites) {
    const id = model.idOf(type, value);
    spellings.push(...Object.keys(sites.otherNames).filter((name) => sites.otherNames[name] === id));
  }
  return spellings.filter(Boolean).map(plain);
}

/** Whether the text from `at` is these words, with or without separators between them. */
function spells(text: string, at: number, [word, ...rest]: readonly Word[], mayRunOn = false): boolean {
  if ('members' in word) {
    const { members } = word;
    return members.some((member, i) => {
      const isRepeat = i > 0 && members[i - 1][0] === member[0];
      const others = members.length > 1 ? [{ members: members.toSpliced(i, 1) }] : [];
      return (
        !isRepeat &&
        spells(
          text,
          at,
          [member, ...others, ...rest],
          others.length > 0 && members.every(([first]) => first.length === 1),
        )
      );
    });
  }
  return word.some((spelling) => {
    if (!text.startsWith(spelling, at)) return false;
    const end = at + spelling.length;
    if (rest.length === 0) return end === text.length;
    // Numbers run together only as the single digits of a subset, as in `135`.
    if (/^\d\d$/.test(text.slice(end - 1, end + 1)) && !mayRunOn) return false;
    return SEPARATORS.some((gap) => text.startsWith(gap, end) && spells(text, end + gap.length, rest));
  });
}
