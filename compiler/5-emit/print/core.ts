/**
 * The machine's busiest methods, written out for one game. They do what those of `Memory` and `MoveList` do, with the
 * game's sizes as literals and without the steps for indexes that it lacks. That keeps them small enough to be inlined.
 */
import { BATCH, bitboardLayoutOf, FRAME, MOST_BATCHES, type GameDescriptor } from '../../../runtime/index.js';
import type { Native } from '../../ir/natives.js';
import { code, Code, lines, NOTHING } from '../code.js';
import { constantOf, documented, type Declaration } from '../module.js';

const GIVEN = { p: 'MutablePosition', s: 'Int32Array', rows: 'Int32Array' } as const;
/** The machine's other arrays that are never replaced, by their names here. */
const ARRAYS = { hash: 'hash', hashKeys: 'keys', batches: 'batches' } as const;

const PARAMETERS = {
  place: ['cell', 'piece'],
  placeUnhashed: ['cell', 'piece'],
  write: ['slot', 'value'],
  setUnhashed: ['slot', 'value'],
  restore: [],
  clearWatch: [],
  watchRow: ['row'],
  watched: ['cell'],
  offerBatch: ['bits', 'base', 'stride', 'doubts'],
  pushBatch: ['bits', 'base', 'stride', 'doubts'],
  reindex: ['cell', 'old', 'piece'],
  changeSlot: ['slot', 'value'],
  addToHash: ['word', 'slot', 'change'],
  leaveTrail: ['slot'],
} as const;

type Primitive = keyof typeof PARAMETERS;
type CoreName = keyof typeof GIVEN | keyof typeof ARRAYS | Primitive;

const isPrimitive = (name: string): name is Primitive => Object.hasOwn(PARAMETERS, name);

export class Core {
  static readonly NAMES: readonly string[] = [GIVEN, ARRAYS, PARAMETERS].flatMap(Object.keys);

  private readonly used = new Set<CoreName>();

  constructor(private readonly descriptor: GameDescriptor) {}

  /** Those of `RulesOn`. Ask after `declarations`. */
  parameters(): { name: string; type: string }[] {
    return Object.entries(GIVEN).map(([name, type]) => ({
      name: this.used.has(name as CoreName) ? name : `_${name}`,
      type,
    }));
  }

  /** A name, which is declared because it was asked for. */
  use(name: CoreName): Code {
    this.used.add(name);
    return Code.name(name);
  }

  method(name: Native): Code {
    return isPrimitive(name)
      ? this.use(name)
      : Code.join([this.use('p'), ...name.split('.').map((part) => Code.name(part))], code`.`);
  }

  declarations(): { arrays: Declaration[]; primitives: Declaration[] } {
    const primitives: Declaration[] = [];
    // Writing one out may ask for more, which the loop then reaches.
    for (const name of this.used) {
      if (!isPrimitive(name)) continue;
      if (name !== 'addToHash' && name !== 'reindex') this.use('p');
      const [about, ...body] = this.definitionOf(name);
      primitives.push({
        kind: 'Function',
        ...documented({ about }),
        name,
        parameters: PARAMETERS[name].map((parameter) => ({ name: parameter, type: 'number' })),
        returnType: name === 'watched' ? 'boolean' : 'void',
        statements: [String(lines(body.filter((line) => line !== NOTHING)))],
      });
    }
    const arrays = Object.entries(ARRAYS)
      .filter(([name]) => this.used.has(name as CoreName))
      .map(([name, field]) => constantOf(Code.name(name), code`p.${Code.name(field)}`));
    return { arrays, primitives };
  }

  private definitionOf(name: Primitive): [about: string, ...body: Code[]] {
    const { remembersPositions, registers, names, indexes = {} } = this.descriptor;
    const { words, count, watched } = bitboardLayoutOf(this.descriptor);
    const planes = Array.from({ length: words }, (_, word) => word * count);
    const use = (used: CoreName): Code => this.use(used);
    const undoably = (slot: Code): Code => code`if (p.frameTop) ${use('leaveTrail')}(${slot});`;
    switch (name) {
      case 'place':
        return [
          'Writes a piece code, or 0, to a cell.',
          code`if (p.hashing !== 0) ${use('addToHash')}(0, cell, piece - ${use('s')}[cell]);`,
          code`${use('placeUnhashed')}(cell, piece);`,
        ];
      case 'placeUnhashed':
        return [
          'Writes a piece code, or 0, to a cell, and leaves the hash alone.',
          undoably(code`cell`),
          code`${use('reindex')}(cell, ${use('s')}[cell], piece);`,
        ];
      case 'write':
        return [
          'Writes a slot that the hash or an index follows.',
          code`if (${use('s')}[slot] !== value) ${use('changeSlot')}(slot, value);`,
        ];
      case 'changeSlot':
        return [
          'As `write`, for a value that is new.',
          undoably(code`slot`),
          remembersPositions
            ? code`if (p.hashing !== 0) ${use('addToHash')}(slot < ${registers} ? 0 : 2, slot, value - s[slot]);`
            : NOTHING,
          code`s[slot] = value;`,
          indexes.sets?.length ? code`p.reindexSet(slot, value);` : NOTHING,
        ];
      case 'setUnhashed':
        return [
          'Writes a slot that nothing follows.',
          undoably(code`slot`),
          code`${use('s')}[slot] = value;`,
        ];
      case 'addToHash':
        return [
          'The hash is the sum of each value times its keys.',
          code`${use('hash')}[word] += Math.imul(change, ${use('hashKeys')}[slot << 1]);`,
          code`hash[word | 1] += Math.imul(change, hashKeys[(slot << 1) | 1]);`,
        ];
      case 'leaveTrail':
        return [
          'Notes a slot’s value, for `restore`.',
          code`const top = p.trailTop;`,
          code`if (top === p.trail.length) p.growTrail();`,
          code`p.trail[top] = slot;`,
          code`p.trail[top | 1] = ${use('s')}[slot];`,
          code`p.trailTop = top + 2;`,
        ];
      case 'restore':
        return [
          'Goes back to the last `save`.',
          code`for (let top = p.trailTop - 2, until = p.frames[p.frameTop - ${FRAME}]; top >= until; top -= 2) {`,
          code`const slot = p.trail[top];`,
          code`const old = p.trail[top | 1];`,
          code`if (slot <= ${names.cell.length}) ${use('reindex')}(slot, ${use('s')}[slot], old);`,
          indexes.sets?.length ? code`else p.reindexSet(slot, (s[slot] = old));` : code`else s[slot] = old;`,
          code`}`,
          code`p.closeFrame();`,
        ];
      case 'reindex':
        return ['Changes a cell’s piece, and its bits in `rows`.', ...this.reindexing()];
      case 'clearWatch':
        return [
          'Takes the marks off all cells.',
          code`p.watchesNone = 0;`,
          ...planes.map((plane) => code`${use('rows')}[${plane + watched}] = 0;`),
        ];
      case 'watchRow':
        return [
          'Marks the cells of one of the `rows`.',
          ...planes.map((plane) => code`${use('rows')}[${plane + watched}] |= rows[${plane} + row];`),
        ];
      case 'watched':
        return [
          'Whether a cell, or `none`, is marked.',
          code`if (cell === 0) return p.watchesNone !== 0;`,
          code`return (${use('rows')}[Math.imul((cell - 1) >> 5, ${count}) + ${watched}] & (1 << (cell - 1))) !== 0;`,
        ];
      case 'offerBatch':
        return [
          'Offers `base + stride * i` for each set bit i. Those in `doubts` must be tried to know that they are legal.',
          code`if (bits !== 0) ${use('pushBatch')}(bits, base, stride, doubts);`,
        ];
      case 'pushBatch':
        return [
          'As `offerBatch`, with some bit set.',
          code`const count = p.bitCount(bits);`,
          code`const at = p.batchTop;`,
          code`if ((bits & (doubts | p.wanted)) === 0) p.batched += count;`,
          code`else if (at === ${BATCH * MOST_BATCHES}) p.offerEach(bits, base, stride);`,
          code`else {`,
          code`${use('batches')}[at] = bits;`,
          code`batches[at + 1] = base;`,
          code`batches[at + 2] = stride;`,
          code`batches[at + 3] = doubts;`,
          code`p.batched += batches[at + 4] = count;`,
          code`p.batchTop = at + ${BATCH};`,
          code`}`,
        ];
    }
  }

  private reindexing(): Code[] {
    const { ownerBits, indexes = {} } = this.descriptor;
    const { words, count, owners } = bitboardLayoutOf(this.descriptor);
    const plane = words === 1 ? NOTHING : code`plane + `;
    const ownerMask = (1 << ownerBits) - 1;
    return [
      words === 1 ? NOTHING : code`const plane = Math.imul((cell - 1) >> 5, ${count});`,
      code`const bit = 1 << (cell - 1);`,
      code`${this.use('s')}[cell] = piece;`,
      code`${this.use('rows')}[${plane}old] ^= bit;`,
      code`rows[${plane}piece] ^= bit;`,
      code`rows[${plane}${owners} + (old & ${ownerMask})] ^= bit;`,
      code`rows[${plane}${owners} + (piece & ${ownerMask})] ^= bit;`,
      indexes.empties || indexes.groups ? code`p.track(cell, old, piece);` : NOTHING,
    ];
  }
}
