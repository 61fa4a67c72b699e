/** What paused effects remember, as far as a viewer does not know it. */
import type { Viewer } from '../../contract.js';
import type { FrameValueInfo } from '../../descriptor/index.js';
import { isInAudience } from '../../api/question.js';
import { audienceIn, pauseOf, setPause, type Pause } from '../../position/frames.js';
import type { RandomGenerator } from '../../random.js';
import type { StateCache } from '../../state/state-cache.js';
import { idsOf } from '../../state/variables.js';
import { anyOf, below, type Unknown } from './unknown.js';
import type { Spot } from './cards.js';
import { hasPlaces } from '../../api/cards.js';

/** A number of which the rules say no more is guessed from here. */
const USUAL_RANGE = [0, 20] as const;

/** A value that the viewer does not know. Its `words` are those of the guess. */
interface Secret {
  readonly info: FrameValueInfo;
  readonly words: number[];
}

/** One word that names a card. In a guess it names whichever card lies in its spot. */
interface Mention {
  readonly words: number[];
  readonly at: number;
  readonly card: number;
  /** Whether the viewer knows which spot is meant. */
  readonly isKnown: boolean;
}

/** Holds a copy of the frames, which each guess changes and writes back. */
export class UnknownLocals implements Unknown {
  private readonly mentions: Mention[] = [];
  /** By true card: its spot in the guess, and if the viewer does not know which is meant, those that it may be. */
  private readonly spots = new Map<number, Spot>();
  private readonly choices = new Map<number, readonly Spot[]>();
  private readonly secrets: Secret[] = [];

  static of(cache: StateCache, viewer: Viewer): UnknownLocals | undefined {
    const pause = pauseOf(cache.p);
    return pause && new UnknownLocals(cache, viewer, pause);
  }

  private constructor(
    private readonly cache: StateCache,
    viewer: Viewer,
    private readonly pause: Pause,
  ) {
    for (const frame of pause.frames) {
      const known = frame.info.values.map((_, i) => isInAudience(cache, viewer, audienceIn(frame, i)));
      frame.info.values.forEach((info, i) => {
        const words = frame.values[i];
        if (info.type === 'card')
          words.forEach(
            (card, at) => card !== 0 && this.mentions.push({ words, at, card, isKnown: known[i] }),
          );
        else if (!known[i]) this.secrets.push({ info, words });
      });
    }
  }

  namedCards(): number[] {
    return [...new Set(this.mentions.filter(({ isKnown }) => isKnown).map(({ card }) => card))];
  }

  /** Takes the true spots. Unseen cards get the top unseen spots of their zones, so that no true place shows, unless places are what is chosen there. */
  follow(all: readonly Spot[]): void {
    const spotOf = (card: number): Spot => all.find((spot) => spot.card === card)!;
    const named = this.namedCards();
    for (const card of named) {
      const { zone, isSeen } = spotOf(card);
      const later = named
        .slice(named.indexOf(card))
        .map(spotOf)
        .filter((spot) => spot.zone === zone && !spot.isSeen);
      this.spots.set(
        card,
        isSeen || hasPlaces(this.cache.model, zone)
          ? spotOf(card)
          : all.filter((spot) => spot.zone === zone && !spot.isSeen).at(-later.length)!,
      );
    }
    for (const { card } of this.mentions.filter((mention) => !named.includes(mention.card)))
      this.choices.set(
        card,
        all.filter(({ zone }) => zone === spotOf(card).zone),
      );
  }

  draw(generator: RandomGenerator): void {
    const taken = new Set<Spot>();
    for (const [card, spots] of this.choices) {
      const spot = anyOf(
        generator,
        spots.filter((other) => !taken.has(other)),
      );
      taken.add(spot);
      this.spots.set(card, spot);
    }
    for (const secret of this.secrets) this.redraw(generator, secret);
    this.lay();
  }

  nudge(generator: RandomGenerator): () => void {
    if (this.secrets.length === 0) return () => undefined;
    const secret = anyOf(generator, this.secrets);
    const before = [...secret.words];
    this.redraw(generator, secret);
    this.lay();
    return () => {
      secret.words.splice(0, Infinity, ...before);
      this.lay();
    };
  }

  lay(): void {
    for (const { words, at, card } of this.mentions) words[at] = this.spots.get(card)?.card ?? card;
    setPause(this.cache.p, this.pause);
  }

  private redraw(generator: RandomGenerator, { info, words }: Secret): void {
    const { model, p } = this.cache;
    const { type, isSet, isNeverNone, range = USUAL_RANGE } = info;
    const [min, max] =
      type === 'number'
        ? range
        : type === 'boolean'
          ? [0, 1]
          : [isSet || isNeverNone ? 1 : 0, idsOf(model, p, type).length];
    const drawn = new Set<number>();
    while (drawn.size < Math.min(words.length, max - min + 1))
      drawn.add(min + below(generator, max - min + 1));
    words.splice(0, Infinity, ...drawn);
  }
}
