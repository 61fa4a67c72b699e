import { load } from '../../../exports/index.js';

/** Both seats throw at once, five times. */
export const contest = load(`
name: =Contest <b>
seats: [left, right]
topology: { type: tableau }
options:
  head_start: { default: 0, range: 0..9 }
  bonus: { default: 0, range: 0..9 }
dice:
  die: { faces: 1..6 }
state:
  total: { per: seat, range: 0..99 }
  throws: { per: seat, range: 0..5 }
setup:
  do: total[left] = options.head_start
define:
  add(extra):
    - total[me] += roll(die) + extra
    - throws[me] += 1
phases:
  throwing:
    turn: all
    actions:
      lob: { do: add(0) }
      hurl: { do: add(options.bonus) }
score: total[me]
end:
  thrown: { when: "throws[left] == 5", win: highest score }
`);

/** The first seat loses 1, or gambles: it wins `prize` on a six, and otherwise loses `stake`. */
export const stakes = ({ prize = 1, stake = 100, more = '', best = 'highest', folds = true } = {}) =>
  load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state:
  net: { range: -100..100 }
actions:
  fold: { if: ${folds}, do: net = -1 }
  gamble: { do: net = if roll(die) == 6 then ${prize} else -${stake} }
score: if me.index == 0 then net else -net
end:
  done: { when: net != 0, win: ${best} score }
${more}`);
