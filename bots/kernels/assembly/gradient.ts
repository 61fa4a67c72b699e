/** Learns a policy by REINFORCE, with a bonus for entropy that keeps its playouts varied. */
import { ALONE, crampedFeature, NONE } from './features';
import { Floats, Ints, newArray, newObject } from './memory';
import { clamp, slowing } from './numbers';
import { Policy } from './policy';

const FIRST_RATE: f32 = 0.15;
const PATIENCE: f32 = 100;
const LEAST_RATE: f32 = 0.0005;
const LEAST_FACTOR: f32 = 1e-4;
const MOST_FACTOR: f32 = 1e4;
/** The step down for a feature of a move that the rules refuse, so that playouts stop trying such moves. */
const REFUSAL: f32 = -0.05;
/** A note is a seat, the three features of its choice, and those of a second draw that stands in for their mean. */
const FEATURES = 3;
const NOTE = 1 + 2 * FEATURES;

@unmanaged
export class Gradient {
  policy: Policy;
  visits: Floats;
  /** A choice that is better by this much reward ends up `e` times as likely. */
  temperature: f32;
  notes: Ints;
  count: i32;

  listDrawn(into: Ints): void {
    const policy = this.policy;
    const option = policy.drawn;
    const isCell = option < policy.options.firstReason;
    into[0] = isCell ? policy.board.shapeAt(policy.side, option, ALONE) : policy.options.features[2 * option];
    into[1] = isCell ? policy.board.siteAt(policy.side, option) : policy.options.features[2 * option + 1];
    into[2] = policy.cramped;
  }

  @inline
  oddsOf(features: Ints): f32 {
    const board = this.policy.board;
    return board.factor(features[0]) * board.factor(features[1]) * board.factor(features[2]);
  }

  step(features: Ints, gradient: f32): void {
    for (let i = 0; i < FEATURES; i++) {
      const at = features[i];
      const rate = max(LEAST_RATE, FIRST_RATE * slowing(this.visits[at], PATIENCE));
      // The last is a chance of acceptance, which cannot pass 1.
      this.scale(at, rate * gradient, i === FEATURES - 1 ? 1 : MOST_FACTOR);
    }
  }

  /** Multiplies a factor by about `e` to the power of `change`. */
  @inline
  scale(feature: i32, change: f32, most: f32): void {
    if (feature === NONE) return;
    const board = this.policy.board;
    const factor = (board.factor(feature) * (2 + change)) / (2 - change);
    board.weights[feature] = clamp(factor, LEAST_FACTOR, most) - 1;
    this.visits[feature] += 1;
  }
}

export function newGradient(policy: Policy, visits: Floats, temperature: f32, mostNotes: i32): Gradient {
  const own = newObject<Gradient>();
  own.policy = policy;
  own.visits = visits;
  own.temperature = temperature;
  own.notes = newArray<i32>(NOTE * (mostNotes + 1));
  return own;
}

/** Notes the choice that the policy last drew, and gives the count of the notes. */
export function noteChoice(own: Gradient): i32 {
  const policy = own.policy;
  const note = own.notes.from(NOTE * own.count);
  const chosen = policy.drawn;
  note[0] = policy.seat;
  own.listDrawn(note.from(1));
  if (policy.draw() === 0 || policy.drawn === chosen) return own.count;
  own.listDrawn(note.from(1 + FEATURES));
  return ++own.count;
}

/** The rules have refused the choice that the policy last drew. It is remembered if the piece would have had no liberty. */
export function noteRefusal(own: Gradient): void {
  const policy = own.policy;
  const alone = policy.side.offset + crampedFeature(0, 1);
  if (policy.cramped < alone || policy.cramped >= policy.side.offset + crampedFeature(1, 1)) return;
  own.scale(policy.cramped, REFUSAL, 1);
  if (policy.cramped !== alone) return;
  own.scale(policy.board.shapeAt(policy.side, policy.options.choices[policy.drawn], ALONE), -1, MOST_FACTOR);
}

/** Learns from a run of notes, after which the first seat did better than expected by `advantage`. */
export function reinforce(own: Gradient, from: i32, to: i32, advantage: f32, rate: f32): void {
  for (let i = from; i < to; i++) {
    const note = own.notes.from(NOTE * i);
    const chosen = note.from(1);
    const other = chosen.from(FEATURES);
    const surplus = Mathf.log(own.oddsOf(chosen) / own.oddsOf(other));
    const gradient = rate * ((note[0] === 1 ? advantage : -advantage) - own.temperature * surplus);
    own.step(chosen, gradient);
    own.step(other, -gradient);
  }
}

export function forgetNotes(own: Gradient): void {
  own.count = 0;
}
