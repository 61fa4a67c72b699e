name: Liar's dice with resigning
extends: liars-dice
use:
  resign: {}
