/** Moves as players tell them apart. */
import { scramble, type ActionInfo, type ArgumentInfo, type GameDescriptor } from '../../runtime/index.js';
import { faceOf, keyOf } from './slots.js';

export const ruleOf = ({ actions, actionBits }: GameDescriptor, move: number): ActionInfo =>
  actions[move & ((1 << actionBits) - 1)];

export const storedIn = (move: number, { shift, bits }: ArgumentInfo): number =>
  (move >>> shift) & (2 ** bits - 1);

/** Whether an argument's bits are the value itself, and no rank or code. */
export const isPlain = ({ subset, ranked, tellsApart }: ArgumentInfo): boolean =>
  !subset && !ranked && !tellsApart;

export class Moves {
  /** By card: the first copy of its face. */
  private readonly firstCopies: number[];
  private readonly hasCopies: boolean;
  private readonly keys = new Map<number, number>();

  constructor(private readonly descriptor: GameDescriptor) {
    const faces = descriptor.names.card.map(faceOf);
    this.firstCopies = [0, ...faces.map((face) => faces.indexOf(face) + 1)];
    this.hasCopies = new Set(faces).size < faces.length;
  }

  /** The same number for moves that differ only in which copy of a card they name. */
  plain(move: number): number {
    if (!this.hasCopies) return move;
    let plain = move;
    for (const argument of ruleOf(this.descriptor, move).args) {
      if (argument.type !== 'card' || !isPlain(argument)) continue;
      const card = storedIn(move, argument);
      plain += (this.firstCopies[card] - card) << argument.shift;
    }
    return plain;
  }

  /** One of each set of such moves. */
  distinct(moves: Int32Array): Int32Array {
    if (!this.hasCopies) return moves;
    const seen = new Set<number>();
    return moves.filter((move) => seen.size < seen.add(this.plain(move)).size);
  }

  /** A hash of the names of its action and arguments. */
  key(move: number): number {
    const { descriptor, keys } = this;
    if (!keys.has(move)) {
      const rule = ruleOf(descriptor, move);
      const words = rule.args.map((argument) => {
        const { type, offset } = argument;
        const stored = storedIn(move, argument);
        if (stored === 0 || !isPlain(argument) || type === 'number' || type === 'boolean')
          return stored + offset;
        return faceOf(descriptor.names[type][stored - 1] ?? String(stored));
      });
      const nth = descriptor.actions.filter(({ name }) => name === rule.name).indexOf(rule);
      keys.set(move, scramble(keyOf([rule.name, ...words].join(' ')) + nth));
    }
    return keys.get(move)!;
  }
}
