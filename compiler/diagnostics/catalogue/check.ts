/** The problems that names, types and rules can have. */
import type { Problem } from '../diagnostic.js';

const problem = (code: string, message: string, mend: string): Problem => ({ code, message, mend });

/** Nothing has this name. */
export const unknownName = (
  what: string,
  name: string,
  nearest: string | undefined,
  known?: string,
): Problem =>
  problem(
    'unknown-name',
    `There is no ${what} called "${name}".`,
    nearest
      ? `Did you mean "${nearest}"?`
      : known
        ? `Use one of: ${known}.`
        : 'Declare it, or check its spelling.',
  );

/** Several modules have this name. */
export const ambiguousName = (name: string, choices: readonly string[]): Problem =>
  problem('ambiguous-name', `Several modules have a "${name}".`, `Write ${choices.join(' or ')}.`);

/** A declared name is taken. */
export const nameClash = (name: string, other: string): Problem =>
  problem('name-clash', `"${name}" is already the name of ${other}.`, 'Give one of them another name.');

/** Expressions could not read a declared name. */
export const badName = (name: string): Problem =>
  problem(
    'bad-name',
    `"${name}" cannot be a name here, because expressions could not read it.`,
    'Use letters, digits and underscores, starting with a letter, and no keyword.',
  );

/** A name is used in a way that does not fit what it names. */
export const wrongUse = (name: string, use: string): Problem =>
  problem('wrong-use', `"${name}" cannot be used like this.`, use);

/** A value's type does not fit its place. */
export const wrongType = (
  wanted: string,
  found: string,
  mend = `Write something that gives ${wanted}.`,
): Problem => problem('wrong-type', `Expected ${wanted}, but this is ${found}.`, mend);

/** A call has too few or too many arguments. */
export const wrongArguments = (name: string, count: number, usage: string): Problem =>
  problem(
    'wrong-arguments',
    `"${name}" does not take ${count} argument${count === 1 ? '' : 's'}.`,
    `Write ${usage}.`,
  );

/** A key is missing that the rest of a rule calls for. */
export const missingKey = (owner: string, key: string, example: string): Problem =>
  problem('missing-key', `${owner} needs ${key}.`, `Add it, as in "${example}".`);

/** A value does not fit the rest of the spec. */
export const badValue = (message: string, mend: string): Problem => problem('bad-value', message, mend);

/** Something that must be known before play reads the position. */
export const notConstant = (what: string): Problem =>
  problem(
    'not-constant',
    `${what} must be known before the game starts.`,
    'Write it out, or use params. It cannot depend on the position.',
  );

/** An effect stands in a condition. */
export const effectInExpression = (name: string): Problem =>
  problem(
    'effect-in-expression',
    `"${name}" changes the game, and this place only asks a question.`,
    'Move it to a "do", or wrap it in suppose(effect, value).',
  );

/** An entry of `show` may depend on something that not every seat sees. */
export const showsSecret = (name: string): Problem =>
  problem(
    'shows-secret',
    `"${name}" is shown to everyone, and it may depend on a secret.`,
    'Work it out from what all the seats see, or keep it in a variable that has a "visible" of its own.',
  );

/** A `warn` reads something that is kept only when a rule reads it, such as `last.to` or `repetitions`, and no rule does. */
export const warningNeedsState = (what: string): Problem =>
  problem(
    'warning-needs-state',
    `This game does not keep ${what}, and a warning or a strategy may add nothing to a game.`,
    'Ask the board and the arguments instead, or keep what is needed in a variable.',
  );

/** A value stands among effects. */
export const unusedValue = (): Problem =>
  problem(
    'unused-value',
    'This gives a value and changes nothing.',
    'Assign with "=", or move the condition to "if" or "ensure".',
  );

/** The left of `=` is not a variable, a `let` name or a piece's kind, owner or field. */
export const notAssignable = (): Problem =>
  problem(
    'not-assignable',
    'This cannot be assigned.',
    'Assign to a variable of "state", a name from "let", or the kind, owner or a field of a piece.',
  );

/** A definition gives a value on only some paths. */
export const missingReturn = (name: string): Problem =>
  problem(
    'missing-return',
    `"${name}" can reach its end without a value.`,
    'End it with "return" and a value.',
  );

/** `rival` is read in a game that may not have exactly two seats. */
export const noSingleRival = (): Problem =>
  problem(
    'no-single-rival',
    '"rival" needs a game that always has two seats.',
    'Use "rivals" for the other seats, or next(me) for the following one.',
  );

/** Effects that are tried out in advance roll or shuffle. */
export const chanceInLookAhead = (rule: string): Problem =>
  problem(
    'chance-in-look-ahead',
    `${rule} must be tried out in advance, but it rolls or shuffles, and look-ahead never draws chance.`,
    'Draw in a turn_start or turn_end trigger, or in an action of its own, or replace the look-ahead with "if".',
  );

/** A question is asked where no rule could wait for its answer. */
export const misplacedQuestion = (where: string, mend: string): Problem =>
  problem('misplaced-question', `A question cannot be asked in ${where}.`, mend);

/** A definition that asks is called for each member of a set, inside one expression. */
export const buriedQuestion = (name: string): Problem =>
  problem(
    'buried-question',
    `"${name}" asks a question, so it cannot be called for each member of a set in an expression.`,
    'Call it in a "for" loop.',
  );

/** A paused effect would have to keep a decimal number. */
export const decimalAcrossQuestion = (name: string): Problem =>
  problem(
    'decimal-across-question',
    `"${name}" is a decimal number, and a state keeps only whole ones while a question is open.`,
    'Work it out after the question.',
  );

/** The board, the pieces, the state or the rules pass a limit. */
export const overLimit = (what: string, limit: number, mend: string): Problem =>
  problem('over-limit', `${what} is past the limit of ${limit}.`, mend);

/** The board, the position or the setup's effects fail when the game starts. */
export const badSetup = (reason: string): Problem =>
  problem(
    'bad-setup',
    `The game cannot start. ${reason}`,
    'Mend this so that it fits the board, pieces and rules.',
  );

/** The board has fewer sides than the table has rivals, and the rules give each seat something of its own. */
export const sharedSide = (count: number, one: string, other: string, shared: string): Problem =>
  problem(
    'shared-side',
    `This board has no side for each of ${count} seats, so ${other} would share ${shared} with ${one}.`,
    'Seat fewer, choose a board with enough sides, or make the two partners with "teams". If rivals are meant to share a side, add "share_sides: true" to "seats".',
  );

/** Two actions may be offered at once under one text. */
export const twinActions = (name: string, phase: string | undefined): Problem =>
  problem(
    'twin-actions',
    `Another action is also called "${name}" and may be offered at the same time, so only one of them could be played.`,
    `Rename or remove one${phase === undefined ? '' : `, or give the other "if: phase != ${phase}"`}. If their conditions keep them apart, rename one and give it "as: ${name}".`,
  );

/** An attribute holds something that was meant to act: an effect, a formula, a file or a number of copies. */
export const inertAttribute = (
  what: 'rule' | 'file' | 'formula' | 'copies',
  key: string,
  of: 'card' | 'piece',
): Problem =>
  problem(
    'inert-attribute',
    `"${key}" would be a plain attribute of the ${of}, and ${
      {
        rule: 'an attribute is never run',
        file: 'no file is read for it',
        formula: 'its formula would be kept as text',
        copies: 'makes no copies of it',
      }[what]
    }.`,
    {
      rule:
        of === 'card'
          ? 'Write what a card does under "cards", as in "cards: { NAME: { do: … } }", or in the column "effect" of a sheet.'
          : 'Give the piece an attribute that names what it does, and test that in an action, as in "if: piece.effect == draw_two".',
      file:
        of === 'card'
          ? 'A sheet of cards goes under "file", as in "file: ./cards.csv", and a picture under "art".'
          : 'Write the values in the spec itself, as in "rank: 1..9".',
      formula: 'Move it under "derive".',
      copies: 'Write "copies".',
    }[what],
  );

/** A card's name does not say which of its copies is to move or be shown. */
export const whichCopy = (name: string): Problem =>
  problem(
    'which-copy',
    `There are several copies of "${name}", and this does not say which.`,
    `Take it from its zone, as in first(hand[me] where it == ${name}), or from a market as top(supply[${name}]).`,
  );

/** To be asked by a card's `on` or `before` would show that the card lies in a hidden zone. */
export const tellingQuestion = (zone: string): Problem =>
  problem(
    'telling-question',
    `Everyone sees who is asked, so this question would give away a card in "${zone}".`,
    'For a card that its holder may use, write "react". For one that must act, begin with reveal(this).',
  );
