import { internalsOf, type Game, type Seat, type State } from '../../../runtime/index.js';

/** One instance of a zone. */
export interface Pile {
  readonly zone: string;
  /** As in `hand[0]`. */
  readonly name: string;
  readonly owner?: Seat;
  readonly cards: readonly string[];
  readonly faces: readonly string[];
}

export const faceOf = (card: string): string => card.replace(/#\d+$/, '');

export function pilesOf(game: Game, { zones }: State): Pile[] {
  return (internalsOf(game).descriptor.cards?.zones ?? []).flatMap(({ name: zone, per }) => {
    const lists = per ? Object.entries(zones[zone] as object) : [[undefined, zones[zone]]];
    return (lists as [string | undefined, string[]][]).map(([key, cards]) => ({
      zone,
      name: per ? `${zone}[${key}]` : zone,
      owner: per === 'seat' ? Number(key) : undefined,
      cards,
      faces: cards.map(faceOf),
    }));
  });
}
