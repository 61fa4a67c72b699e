// Prints a variants.ini of random mixes of options, for bench/imports.mjs.
// Usage: node bench/variant-mixes.mjs [COUNT] [FIRST_SEED]
import { createHash } from 'node:crypto';

const [count = 300, first = 1] = process.argv.slice(2).map(Number);

let [seed, draws] = [0, 0];
const below = (limit) => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
const pick = (...values) => values[below(values.length)];
const colour = () => pick('', '', 'White', 'Black');
const result = () => pick('win', 'loss', 'draw');
const maybe = (...lines) => (below(2) ? lines : []);

/** Most boards are small, so that random games reach their endings. */
const BASES = [
  { parent: 'chess', ranks: 8, board: 'r3k2r/ppp2ppp/2n1bq2/3pp3/3PP3/2N1BQ2/PPP2PPP/R3K2R', rights: 'KQkq' },
  {
    parent: 'chess',
    ranks: 8,
    board: 'rn2k2r/1P1p1p1p/1b6/2P1P2q/Q2p1p2/6B1/P1P1P1p1/R3K1NR',
    rights: 'KQkq',
  },
  { parent: 'gardner', ranks: 5, board: 'rnbqk/ppppp/5/PPPPP/RNBQK' },
  {
    parent: 'losalamos',
    ranks: 6,
    board: 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR',
    more: ['doubleStep = true', 'doubleStepRank = 2'],
  },
  {
    parent: 'crazyhouse',
    ranks: 8,
    board: 'r3k2r/pPp2p1p/2n1bq~2/3p4/4P3/2N1BQ~2/P1P2PpP/R3K2R[Nb]',
    rights: 'Kkq',
  },
  {
    parent: 'extinction',
    ranks: 8,
    board: 'rn2k2r/ppp2ppp/1bn1bq2/3pp3/3PP3/1BN1BQ2/PPP2PPP/RN2K2R',
    rights: 'KQkq',
  },
  {
    parent: 'atomic',
    ranks: 8,
    board: 'r3k2r/ppp2ppp/2n1bq2/3pp3/3PP3/2N1BQ2/PPP2PPP/R3K2R',
    rights: 'KQkq',
  },
  { parent: 'minishogi', ranks: 5, board: 'rbsgk/4p/5/P4/KGSBR[-]', letters: 'rbsgp' },
];

const MOVES = [
  'WF',
  'mWcF',
  'fRbB',
  'NN',
  'nN',
  'mRcpR',
  'gQ',
  'R2',
  'FA',
  'fhNbW',
  'sRvW',
  'CW',
  'mQcN',
  'BnD',
];
const PAWN_MOVES = ['fmWfceF', 'fmWfceFifmnD', 'mfFcfeWimfnA', 'fsmWfceFifmnD', 'fmWfcFifmnD', 'fbmWfceF'];

const OPTIONS = [
  ({ piece }) => [`customPiece1 = ${piece().replace('p', 'r')}:${pick(...MOVES)}`],
  () => [`customPiece2 = p:${pick(...PAWN_MOVES)}`, ...maybe('pawnTypes = p')],
  () => [
    `customPiece3 = r:${pick(...PAWN_MOVES)}`,
    ...maybe(`${pick('pawnTypes', `enPassantTypes${colour()}`)} = ${pick('r', 'rp')}`),
  ],
  ({ piece }) => [
    `${pick('commoner', 'archbishop', 'cannon', 'horse', 'soldier', 'lance', 'fers')} = ${piece().replace('p', 'r')}`,
  ],
  () => [`king = k:${pick('W', 'N', 'KN', 'F')}`],
  ({ ranks }) => [`promotionRank = ${ranks - below(3)}`],
  ({ region }) => [`promotionRegion${pick('White', 'Black')} = ${region()}`],
  ({ piece }) => [`promotionPieceTypes${colour()} = ${pick('-', 'r', `r${piece().replace('p', 'r')}`)}`],
  ({ piece }) => [`promotionPawnTypes${colour()} = ${piece()}`],
  () => [`promotionLimit = r:${1 + below(2)}`],
  () => ['mandatoryPawnPromotion = false'],
  ({ piece }) => [
    `promotedPieceType = ${piece().replace('r', 'p')}:r`,
    ...maybe(`${pick('mandatoryPiecePromotion', 'piecePromotionOnCapture', 'pieceDemotion')} = true`),
  ],
  () => [pick(`doubleStepRank = ${2 + below(3)}`, 'doubleStepRankMin = 1', 'doubleStep = false')],
  ({ region }) => [`doubleStepRegion${pick('White', 'Black')} = ${region()}`],
  ({ region }) => [`enPassantRegion${colour()} = ${pick('-', region())}`],
  ({ piece }) => [`castlingRookPieces${colour()} = ${pick('-', `r${piece()}`, piece())}`],
  ({ piece }) => [`castlingKingPiece${colour()} = ${piece()}`],
  () => [
    pick(
      'castling = false',
      `castlingKingsideFile = ${pick('f', 'h')}`,
      `castlingQueensideFile = ${pick('b', 'd')}`,
    ),
  ],
  () => [pick('checking = false', 'immobilityIllegal = true', 'flyingGeneral = true')],
  () => ['mustCapture = true'],
  () => [
    'pieceDrops = true',
    'capturesToHand = true',
    ...maybe(pick('dropLoop = true', 'mustDrop = true', 'dropChecks = false', 'dropOnTop = true')),
  ],
  ({ region }) => [
    pick(
      'firstRankPawnDrops = true',
      'promotionZonePawnDrops = true',
      'dropNoDoubled = p',
      'dropPromoted = true',
      `dropRegion${pick('White', 'Black')} = ${region()}`,
    ),
  ],
  ({ region }) => [
    `mobilityRegion${pick('White', 'Black')}${pick('Rook', 'King', 'Pawn')} = ${region()} ${region()} *1`,
  ],
  () => [`${pick('pass', 'passOnStalemate')}${colour()} = true`],
  ({ piece }) => [
    `nMoveRule = ${2 + below(6)}`,
    ...maybe(`nMoveRuleTypes${colour()} = ${pick('-', piece())}`),
  ],
  () => [
    'nFoldRule = 2',
    ...maybe(`nFoldValue = ${result()}`),
    ...maybe(pick('nFoldValueAbsolute = true', 'perpetualCheckIllegal = true')),
  ],
  () => [`${pick('stalemateValue', 'checkmateValue')} = ${result()}`, ...maybe('stalematePieceCount = true')],
  ({ piece }) => [
    `extinctionValue = ${result()}`,
    `extinctionPieceTypes = ${pick('*', piece())}`,
    ...maybe(
      pick(
        'extinctionPieceCount = 1',
        'extinctionClaim = true',
        'extinctionPseudoRoyal = true',
        'extinctionOpponentPieceCount = 2',
      ),
    ),
  ],
  ({ piece, ranks }) => [
    `flagPiece${colour()} = ${pick('k', '*', piece())}`,
    `flagRegionWhite = *${ranks - below(3)}`,
    `flagRegionBlack = *${1 + below(3)}`,
    ...maybe(pick('flagMove = true', 'flagPieceSafe = true', 'flagPieceCount = 2')),
  ],
  () => ['checkCounting = true'],
  () => [`connectN = ${3 + below(2)}`, 'connectHorizontal = false', ...maybe(`connectValue = ${result()}`)],
  () => [`materialCounting = ${pick('unweighted', 'whitedrawodds', 'blackdrawodds')}`],
];

for (seed = first; seed < first + count; seed++) {
  draws = 0;
  const { parent, ranks, board, rights = '-', letters = 'rnqp', more = [] } = pick(...BASES);
  const piece = () => pick(...letters);
  const region = () => `*${1 + below(ranks)} ${pick('a*', 'c*', 'd3 d4', `*${1 + below(ranks)}`)}`;
  const lines = Array.from({ length: 2 + below(4) }, () => pick(...OPTIONS)({ piece, region, ranks })).flat();
  const counters = lines.includes('checkCounting = true') ? pick('0 1', '2+3 0 1', '0 1 +1+0') : '0 1';
  const start = `startFen = ${board} ${pick('w', 'w', 'b')} ${rights} - ${counters}`;
  console.log([`[mix${seed}:${parent}]`, ...more, ...lines, start, ''].join('\n'));
}
