name: Berolina chess with late promotion
extends: chess
pieces:
  pawn:
    moves:
      push: { betza: fmF }
      double: { betza: ifmnA }
      take: { betza: fcW }
use:
  promotion: { in: rank(7) or rank(8), optional: true, forced_in: rank(8), to: queen }
