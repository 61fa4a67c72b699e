/** Warnings on what is legal and surely not meant. */
import type { Problem } from '../diagnostic.js';
import { quote } from '../wording.js';

/** A kind is not in the setup, and rules at most look for it. A rule that reads `kinds` may bring in any. */
export const neverAppears = (kind: string): Problem => ({
  code: 'piece-never-appears',
  message: `The piece ${quote(kind)} is not in the setup, and no rule brings it into play.`,
  mend: 'Add its symbol to `setup.board`, `put` it on a cell, offer it as a promotion, or remove it.',
});

/** None of a kind's rays leads anywhere on this board. */
export const raysLeadNowhere = (kind: string): Problem => ({
  code: 'piece-never-moves',
  message: `The piece ${quote(kind)} has no move from any cell, whatever stands on the board.`,
  mend: "Check its rays against the board's size, and their `from`, `to` and `if`.",
});

/** In a game played only by rays, a kind has no `moves` and no rule names it. `moves: {}` says that this is meant. */
export const lacksMoves = (kind: string): Problem => ({
  code: 'piece-never-moves',
  message: `The piece ${quote(kind)} has no \`moves\`, and no rule names it.`,
  mend: 'Give it a ray, or write `moves: {}` if it is meant to stand still.',
});

/** No `go`, `next` or end of the phase before leads to it. */
export const unreachablePhase = (phase: string, endless: string | undefined): Problem => ({
  code: 'unreachable-phase',
  message: `No play leads to the phase ${quote(phase)}.`,
  mend:
    endless === undefined
      ? `Name it in a phase's \`next\`, or write ${quote(`go(${phase})`)} in an effect.`
      : `Give ${quote(endless)} an \`until\`, or write ${quote(`go(${phase})`)} in an effect.`,
});

/** An ending has no `when`, and no `finish` names it. */
export const unreachableEnding = (ending: string): Problem => ({
  code: 'unreachable-ending',
  message: `The ending ${quote(ending)} has no \`when\`, and no rule finishes with it.`,
  mend: `Give it a \`when\`, or write ${quote(`finish(${ending})`)} in an effect.`,
});

/** An ending holds before the first action. */
export const overAtStart = (ending: string): Problem => ({
  code: 'over-at-start',
  message: `The ending ${quote(ending)} already holds at the start, so nobody gets to act.`,
  mend: 'Check the setup and its `when`. Before the first action `mover` is `none`, so you may need `mover != none and …`.',
});

/** Only other unused definitions, or none, use a definition. */
export const unusedDefinition = (name: string): Problem => ({
  code: 'unused-definition',
  message: `No rule uses the definition ${quote(name)}.`,
  mend: 'Use it, or remove it.',
});

/** No ending can be reached, and the game is not `endless`. */
export const noEnding = (): Problem => ({
  code: 'no-ending',
  message: 'Nothing can end this game.',
  mend: 'Add an ending, such as `end: { over: { when: stuck, draw: true } }`, or write `endless: true`.',
});

/** An entry does nothing, and its name is close to an inherited one. */
export const misspeltOverride = (name: string, nearest: string): Problem => ({
  code: 'overrides-nothing',
  message: `${quote(name)} overrides nothing, and has no effect of its own.`,
  mend: `Did you mean ${quote(nearest)}?`,
});

/** An entry repeats its parent's. */
export const sameAsInherited = (name: string, parent: string): Problem => ({
  code: 'overrides-nothing',
  message: `${quote(name)} only repeats what ${parent} says.`,
  mend: 'Change it, or remove it.',
});

/** A rule that all seats share reads a coordinate that is the same for all. */
export const absoluteCoordinate = (cell: string, coordinate: string, isRegion: boolean): Problem => ({
  code: 'not-mapped',
  message: `The seats share this rule and sit at different sides, but ${quote(`${cell}.${coordinate}`)} is the same for all of them.`,
  mend: `Write ${quote(`${cell}.own_${coordinate}`)} to count from each seat's own side. If all are meant to share it, write ${quote(
    isRegion ? '{ cells: …, absolute: true }' : `${coordinate}(${cell}, first(seats))`,
  )}, or \`frame: shared\` if the board has no sides.`,
});

/** A region is written for seat 0, and names a compass direction. */
export const absoluteDirection = (direction: string): Problem => ({
  code: 'not-mapped',
  message: `This region is written for seat 0 and mapped to the others, but ${quote(direction)} is the same for every seat.`,
  mend: "Write a seat's own direction, such as `forward`. If all are meant to share the region, write `{ cells: …, absolute: true }`.",
});

/** A sum or a count runs over a list, or a sum over an `each`, whose values may be equal. */
export const repeatsMerge = (): Problem => ({
  code: 'repeats-merge',
  message: 'This is a set, so equal values in it are summed or counted only once.',
  mend: 'Go through what holds the values, as in `sum(c in hand, c.rank)`, or through their places, as in `count(i in 0..2, [a, b, c][i] == 6)`.',
});

/** A die with no `visible` is rolled for all to see, and the value is then kept in a secret. */
export const openRollInSecret = (die: string): Problem => ({
  code: 'open-roll',
  message: `Everyone sees ${quote(die)} fall, but its value then goes into a secret.`,
  mend: 'Give the die `visible: owner`, or write the roll in the assignment itself. If all are meant to see it, give it `visible: everyone`.',
});

/** A variant adds a way to win, and keeps an inherited draw that goes by the pieces left. */
export const drawnTooSoon = (ending: string): Problem => ({
  code: 'drawn-too-soon',
  message: `The inherited ending ${quote(ending)} draws a game for the pieces that are left, though this may still decide it.`,
  mend: `Remove it with ${quote(`end: { ${ending}: null }`)}, or give it \`assumes\`, as in \`assumes: wins_only_by(checkmate)\`.`,
});

/** A region that is given to a module has no cell on this board. */
export const emptyArgument = (module: string, parameter: string, text: string): Problem => ({
  code: 'empty-region',
  message: `The module ${quote(module)} is given ${quote(`${parameter}: ${text}`)}, which has no cell on this board.`,
  mend: `Give it other cells under ${quote(`use.${module}`)}, or remove the module.`,
});
