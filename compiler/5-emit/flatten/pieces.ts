/** Spells out questions about pieces as arithmetic on the piece code, `kind << ownerBits | owner`. */
import { and, binary, constant, equal, isPresent, labelled, or, sharing } from '../../ir/build.js';
import type { Expr, Program } from '../../ir/nodes.js';
import { isNeverNone } from '../../ir/bounds.js';
import { isSurelyPresent } from './queries.js';

const FEWEST_MASKED_KINDS = 3;

export class Pieces {
  private readonly ownerBits: Expr;
  private readonly ownerMask: Expr;

  constructor(private readonly program: Program) {
    const { ownerBits } = program.descriptor;
    this.ownerBits = labelled('owner_bits', ownerBits);
    this.ownerMask = labelled('owner_mask', (1 << ownerBits) - 1);
  }

  kindAt(cell: Expr): Expr {
    return binary('>>', this.codeAt(cell), this.ownerBits, 'kind');
  }

  ownerAt(cell: Expr): Expr {
    return binary('&', this.codeAt(cell), this.ownerMask, 'seat');
  }

  is({ cell, what, seat, kinds }: Extract<Expr, { op: 'is' }>): Expr {
    if (what === 'empty') return equal(this.codeAt(cell), constant(0));
    const owner = what === 'occupied' ? undefined : seat;
    if (!owner && !kinds) return isPresent(this.codeAt(cell));
    if (owner && what === 'owned' && kinds?.length === 1 && isSurelyPresent(kinds[0])) {
      return equal(this.codeAt(cell), binary('|', binary('<<', kinds[0], this.ownerBits), owner));
    }
    const isHostile = owner !== undefined && what === 'hostile';
    const impliesPiece =
      isHostile || (owner && isNeverNone(owner, this.program.descriptor)) || kinds?.every(isSurelyPresent);
    return sharing(cell, 'cell', (at) =>
      and(
        ...(isHostile ? [isPresent(this.ownerAt(at))] : []),
        ...(owner ? [binary(isHostile ? '!=' : '==', this.ownerAt(at), owner)] : []),
        ...(kinds ? [this.isOneOf(this.kindAt(at), kinds)] : []),
        ...(impliesPiece ? [] : [isPresent(this.codeAt(at))]),
      ),
    );
  }

  private isOneOf(kind: Expr, kinds: readonly Expr[]): Expr {
    const names = this.program.descriptor.names.kind;
    const known = kinds.flatMap((wanted) =>
      wanted.op === 'const' && wanted.value !== 0 ? [wanted.value] : [],
    );
    if (known.length < Math.max(kinds.length, FEWEST_MASKED_KINDS) || names.length > 30) {
      return or(...kinds.map((wanted) => equal(kind, wanted)));
    }
    const label = known.map((value) => names[value - 1]).join(' or ');
    const mask = known.reduce((bits, value) => bits | (1 << value), 0);
    return isPresent(binary('&', binary('>>', labelled(label, mask), kind), constant(1)));
  }

  private codeAt(cell: Expr): Expr {
    return { op: 'read', type: 'number', store: this.program.board, index: [cell] };
  }
}
