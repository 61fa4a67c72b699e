name: Cylinder draughts
extends: international-draughts
topology: { wrap: files }
