/** The rules of Fairy-Stockfish's built-in variants, which a variants.ini may name as parents. */
import { readSections, type Section } from './ini.js';
import { ALL_SQUARES } from './settings.js';

const start = (board: string, rest = 'w KQkq'): string => `startFen=${board} ${rest}`;

/** Two like armies on the outer ranks, behind their pawns. */
function armies(back: string, rights = 'KQkq', ranks = 8): string {
  const side = [back, 'p'.repeat(back.length)];
  const middle = Array<number>(ranks - 4).fill(back.length);
  const rows = [...side, ...middle, ...side.toReversed().map((row) => row.toUpperCase())];
  return `${start(rows.join('/'), `w ${rights}`)};maxFile=${back.length};maxRank=${ranks}`;
}

function zone(ranks: number, depth = 1): string {
  const near = Array.from({ length: depth }, (_, i) => i + 1);
  const [white, black] = [near.map((rank) => `*${ranks + 1 - rank}`), near.map((rank) => `*${rank}`)];
  return `promotionRegionWhite=${white.join(' ')};promotionRegionBlack=${black.join(' ')}`;
}

const ORTHODOX = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const PLAIN = 'doubleStep=false;castling=false';
const COMMONER = 'commoner=k;castlingKingPiece=k';
const BARE = 'extinctionValue=loss;extinctionClaim=true;extinctionPieceTypes=*;extinctionPieceCount=1';
const HOUSE = 'pieceDrops=true;capturesToHand=true';
const THIRD_RANK = 'doubleStepRegionWhite=*3;doubleStepRegionBlack=*8';
const NINTH = `${zone(9)};doubleStepRegionBlack=*8`;
const FAR_RANK = 'flagRegionWhite=*8;flagRegionBlack=*1';
const BY_COUNT =
  'stalemateValue=loss;stalematePieceCount=true;materialCounting=unweighted;adjudicateFullBoard=true';
const PALACES = ['d1 e1 f1 d2 e2 f2 d3 e3 f3', 'd8 e8 f8 d9 e9 f9 d10 e10 f10'];
const HAND_OF_DISCS = 'P'.repeat(60) + 'p'.repeat(60);

const confined = (type: string, [white, black]: readonly string[]): string =>
  `mobilityRegionWhite${type}=${white};mobilityRegionBlack${type}=${black}`;

/** By `name:parent`. Options are parted by `;`. */
const DEFINITIONS: Readonly<Record<string, string>> = {
  chess: 'pawn=p;knight=n;bishop=b;rook=r;queen=q;king=k;promotionPieceTypes=qrbn',
  'normal:chess': '',
  'fischerandom:chess': 'chess960=true',
  'nocastle:chess': 'castling=false',
  'raazuvaa:chess': PLAIN,
  'armageddon:chess': 'materialCounting=blackdrawodds',
  'torpedo:chess': `doubleStepRegionWhite=${ALL_SQUARES};doubleStepRegionBlack=${ALL_SQUARES}`,
  'berolina:chess': 'customPiece1=p:mfFcfeWimfnA;pawnTypes=p',
  'pawnsideways:chess': 'customPiece1=p:fsmWfceFifmnD;pawnTypes=p',
  'pawnback:chess': `customPiece1=p:fbmWfceFifmnD;pawnTypes=p;nMoveRuleTypes=-;${confined('CustomPiece1', ['*2 *3 *4 *5 *6 *7 *8', '*1 *2 *3 *4 *5 *6 *7'])}`,
  'fairy:chess': 'silver=s;fers=f;archbishop=a;chancellor=c;commoner=m',
  'amazon:chess': `queen=-;amazon=a;promotionPieceTypes=arbn;${armies('rnbakbnr')}`,
  'georgian:amazon': 'castling=false;enPassantRegion=-',
  'almost:chess': `queen=-;chancellor=c;promotionPieceTypes=crbn;${armies('rnbckbnr')}`,
  'nightrider:chess': 'customPiece1=n:NN;promotionPieceTypes=qrbn',
  'paradigm:chess': 'customPiece1=b:BnN;promotionPieceTypes=qrbn',
  'hoppelpoppel:chess': 'knibis=n;biskni=b;promotionPieceTypes=qrbn',
  'newzealand:chess': 'rookni=r;kniroo=n;castlingRookPieces=r;promotionPieceTypes=qrbn',
  'grasshopper:chess': `customPiece1=g:gQ;promotionPieceTypes=qrbng;doubleStep=false;${start('rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR')}`,
  'knightmate:chess': `knight=-;commoner=m;king=k:N;promotionPieceTypes=qrbm;${armies('rmbqkbmr')}`,
  'chigorin:chess': `chancellor=c;promotionPieceTypesWhite=crn;promotionPieceTypesBlack=qrb;${start('rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR')}`,
  'perfect:chess': `chancellor=c;archbishop=m;amazon=g;promotionPieceTypes=gcmqrbn;castlingRookPieces=rc;${armies('cmqgkbnr')}`,
  'kingofthehill:chess': 'flagPiece=k;flagRegion=d4 e4 d5 e5',
  'racingkings:chess': `flagPiece=k;flagRegion=*8;flagMove=true;checking=false;castling=false;${start('8/8/8/8/8/8/krbnNBRK/qrbnNBRQ', 'w')}`,
  '3check:chess': `checkCounting=true;${start(ORTHODOX, 'w KQkq - 3+3')}`,
  '5check:3check': start(ORTHODOX, 'w KQkq - 5+5'),
  'horde:chess': `doubleStepRegionWhite=*1 *2;enPassantRegionWhite=*6;enPassantRegionBlack=*3;extinctionValue=loss;extinctionPieceTypes=*;${start('rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP', 'w kq')}`,
  'coregal:chess':
    'extinctionValue=loss;extinctionPieceTypes=q;extinctionPseudoRoyal=true;extinctionPieceCount=64',
  'misere:chess': 'checkmateValue=win',
  'losers:misere':
    'stalemateValue=win;extinctionValue=win;extinctionPieceTypes=*;extinctionPieceCount=1;mustCapture=true',
  'extinction:chess': `${COMMONER};promotionPieceTypes=qrbnk;extinctionValue=loss;extinctionPieceTypes=kqrbnp`,
  'kinglet:extinction': 'promotionPieceTypes=k;extinctionPieceTypes=p',
  'giveaway:extinction': 'stalemateValue=win;extinctionValue=win;extinctionPieceTypes=*;mustCapture=true',
  'antichess:giveaway': `castling=false;${start(ORTHODOX, 'w')}`,
  'suicide:antichess': 'stalematePieceCount=true',
  'codrus:giveaway': 'promotionPieceTypes=qrbn;extinctionPieceTypes=k',
  'threekings:chess': `${COMMONER};extinctionValue=loss;extinctionPieceTypes=k;extinctionPieceCount=2;${armies('knbqkbnk', '-')}`,
  'nocheckatomic:chess': `${COMMONER};extinctionValue=loss;extinctionPieceTypes=k;blastOnCapture=true`,
  'atomic:nocheckatomic': 'extinctionPseudoRoyal=true',
  'atomar:nocheckatomic': 'blastImmuneTypes=k;mutuallyImmuneTypes=k',
  'duck:chess': `${COMMONER};extinctionValue=loss;extinctionPieceTypes=k;wallingRule=duck;stalemateValue=win`,
  'crazyhouse:chess': HOUSE,
  'loop:crazyhouse': 'dropLoop=true',
  'chessgi:loop': 'firstRankPawnDrops=true',
  'bughouse:crazyhouse': 'twoBoards=true;capturesToHand=false;stalemateValue=loss',
  'pocketknight:chess': `pieceDrops=true;${start(`${ORTHODOX}[Nn]`)}`,
  'dragon:chess': `archbishop=d;promotionPieceTypes=dqrbn;pieceDrops=true;dropRegionWhite=*1;dropRegionBlack=*8;${start(`${ORTHODOX}[Dd]`)}`,
  'placement:chess': `pieceDrops=true;mustDrop=true;dropRegionWhite=*1;dropRegionBlack=*8;dropOppositeColoredBishop=true;castlingDroppedPiece=true;${start('8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn]', 'w')}`,
  'seirawan:chess': `archbishop=h;chancellor=e;promotionPieceTypes=heqrbn;gating=true;seirawanGating=true;${start(`${ORTHODOX}[HEhe]`)}`,
  'shouse:seirawan': HOUSE,
  'losalamos:chess': `bishop=-;${PLAIN};${zone(6)};${armies('rnqknr', '-', 6)}`,
  'gardner:chess': `${PLAIN};${zone(5)};${armies('rnbqk', '-', 5)}`,
  'capablanca:chess': `archbishop=a;chancellor=c;promotionPieceTypes=acqrbn;castlingKingsideFile=i;${armies('rnabqkbcnr')}`,
  'capahouse:capablanca': HOUSE,
  'caparandom:capablanca': 'chess960=true',
  'gothic:capablanca': armies('rnbqckabnr'),
  'embassy:capablanca': `castlingKingsideFile=h;castlingQueensideFile=b;${armies('rnbqkcabnr')}`,
  'janus:chess': `archbishop=j;promotionPieceTypes=jqrbn;castlingKingsideFile=i;castlingQueensideFile=b;${armies('rjnbkqbnjr')}`,
  'centaur:chess': `centaur=c;promotionPieceTypes=cqrbn;castlingKingsideFile=i;${armies('rcnbqkbncr')}`,
  'chancellor:chess': `chancellor=c;promotionPieceTypes=cqrbn;${NINTH};${armies('rnbqkcnbr', 'KQkq', 9)}`,
  'modern:chess': `archbishop=m;promotionPieceTypes=mqrbn;${NINTH};maxRank=9;maxFile=9;${start('rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR')}`,
  'grand:chess': `archbishop=a;chancellor=c;promotionPieceTypes=acqrbn;promotionLimit=a:1 c:1 q:1 r:2 b:2 n:2;mandatoryPawnPromotion=false;immobilityIllegal=true;castling=false;maxRank=10;maxFile=10;${zone(10, 3)};${THIRD_RANK};${start('r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R', 'w')}`,
  'shako:chess': `fersAlfil=e;cannon=c;promotionPieceTypes=qrbnce;castlingRank=2;castlingKingsideFile=h;castlingQueensideFile=d;castlingRookKingsideFile=i;castlingRookQueensideFile=b;maxRank=10;maxFile=10;${zone(10)};${THIRD_RANK};${start('c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C')}`,
  'chaturanga:chess': `alfil=b;fers=q;promotionPieceTypes=q;${PLAIN};stalemateValue=loss;nMoveRule=70`,
  'shatranj:chaturanga': `${BARE};extinctionOpponentPieceCount=2;${armies('rnbkqbnr', '-')}`,
  'courier:chess': `queen=-;alfil=e;fers=f;commoner=m;wazir=w;promotionPieceTypes=f;${PLAIN};${BARE};extinctionOpponentPieceCount=2;stalemateValue=loss;maxFile=12;${start('rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR', 'w')}`,
  'makruk:chess': `bishop=-;queen=-;silver=s;fers=m;promotionPieceTypes=m;${PLAIN};${zone(8, 3)};nMoveRule=0;countingRule=makruk;${start('rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR', 'w')}`,
  'makpong:makruk': 'makpongRule=true',
  'asean:chess': `silver=b;fers=q;promotionPieceTypes=rnbq;${PLAIN};countingRule=asean;${start('rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR', 'w')}`,
  shogi: `shogiPawn=p;lance=l;shogiKnight=n;silver=s;gold=g;bishop=b;dragonHorse=h;rook=r;bers=d;king=k;promotedPieceType=p:g l:g n:g s:g b:h r:d;${HOUSE};${PLAIN};dropNoDoubled=p;immobilityIllegal=true;shogiPawnDropMateIllegal=true;stalemateValue=loss;nFoldRule=4;nMoveRule=0;perpetualCheckIllegal=true;maxRank=9;maxFile=9;${zone(9, 3)};${start('lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL', 'w')}`,
  'gorogoro:shogi': `lance=-;shogiKnight=-;maxRank=6;maxFile=5;${zone(6, 2)};${start('sgkgs/5/1ppp1/1PPP1/5/SGKGS', 'w')}`,
  'judkins:shogi': `lance=-;maxRank=6;maxFile=6;${zone(6, 2)};${start('rbnsgk/5p/6/6/P5/KGSNBR', 'w')}`,
  'minishogi:gorogoro': `maxRank=5;${zone(5)};nFoldValue=loss;nFoldValueAbsolute=true;${start('rbsgk/4p/5/P4/KGSBR', 'w')}`,
  'mini:minishogi': '',
  'euroshogi:shogi': `lance=-;customPiece1=n:fNsW;promotedPieceType=n:g;mandatoryPiecePromotion=true;maxRank=8;maxFile=8;${zone(8, 3)};${start('1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1', 'w')}`,
  'kyotoshogi:shogi': `promotedPieceType=p:r s:b b:- r:-;promotionRank=1;mandatoryPiecePromotion=true;pieceDemotion=true;dropPromoted=true;immobilityIllegal=false;shogiPawnDropMateIllegal=false;dropNoDoubled=-;maxRank=5;maxFile=5;${start('p+nks+l/5/5/5/+LSK+NP', 'w')}`,
  minixiangqi: `rook=r;horse=n;cannon=c;soldier=p;king=k:W;${PLAIN};stalemateValue=loss;perpetualCheckIllegal=true;flyingGeneral=true;maxRank=7;maxFile=7;${confined('King', ['c1 d1 e1 c2 d2 e2 c3 d3 e3', 'c5 d5 e5 c6 d6 e6 c7 d7 e7'])};${start('rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR', 'w')}`,
  'xiangqi:minixiangqi': `elephant=b;fers=a;soldierPromotionRank=6;chasingRule=axf;maxRank=10;maxFile=9;${confined('King', PALACES)};${confined('Fers', PALACES)};${confined('Elephant', ['*1 *2 *3 *4 *5', '*6 *7 *8 *9 *10'])};${start('rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR', 'w')}`,
  'manchu:xiangqi': `banner=m;chasingRule=none;${start('rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2', 'w')}`,
  'janggi:xiangqi': `wazir=a;janggiCannon=c;janggiElephant=b;${confined('Wazir', PALACES)};soldierPromotionRank=1;chasingRule=none;flyingGeneral=false;bikjangRule=true;materialCounting=janggi;diagonalLines=d1 f1 e2 d3 f3 d8 f8 e9 d10 f10;pass=true;${start('rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR', 'w')}`,
  breakthrough: `breakthrough=p;${PLAIN};stalemateValue=loss;flagPiece=p;${FAR_RANK};${start('pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP', 'w')}`,
  clobber: `clobber=p;${PLAIN};stalemateValue=loss;maxRank=6;maxFile=5;${start(Array(3).fill('PpPpP/pPpPp').join('/'), 'w')}`,
  jesonmor: `knight=n;${PLAIN};stalemateValue=loss;flagPiece=n;flagRegion=e5;flagMove=true;maxRank=9;maxFile=9;${start('nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN', 'w')}`,
  'fox-and-hounds': `customPiece1=h:mfF;customPiece2=f:mF;stalemateValue=loss;flagPieceWhite=f;flagRegionWhite=*8;${start('1h1h1h1h/8/8/8/8/8/8/4F3', 'w')}`,
  ataxx: `customPiece1=p:mDmNmA;${PLAIN};${BY_COUNT};pieceDrops=true;freeDrops=true;passOnStalemate=true;enclosingDrop=ataxx;flipEnclosedPieces=ataxx;nMoveRule=0;maxRank=7;maxFile=7;${start('P5p/7/7/7/7/7/p5P', 'w')}`,
  flipersi: `immobile=p;${PLAIN};${BY_COUNT};pieceDrops=true;enclosingDrop=reversi;enclosingDropStart=d4 e4 d5 e5;flipEnclosedPieces=reversi;${start(`8/8/8/8/8/8/8/8[${'Pp'.repeat(32)}]`, 'w')}`,
  'flipello:flipersi': `passOnStalemate=true;${start(`8/8/8/3pP3/3Pp3/8/8/8[${HAND_OF_DISCS}]`, 'w')}`,
  amazons: `customPiece1=q:mQ;stalemateValue=loss;wallingRule=arrow;maxRank=10;maxFile=10;${start('3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3', 'w')}`,
  snailtrail: `customPiece1=p:mK;stalemateValue=loss;wallingRule=past;maxRank=7;maxFile=7;${start('6p/7/7/7/7/7/P6', 'w')}`,
  joust: `customPiece1=n:mN;stalemateValue=loss;wallingRule=past;${start('8/8/8/4n3/3N4/8/8/8', 'w')}`,
};

/** Rules of built-in variants for which a variants.ini has no key. */
export const HIDDEN_KEYS = ['freeDrops'];

export const BUILT_INS: readonly Section[] = readSections(
  Object.entries(DEFINITIONS)
    .map(([header, options]) => `[${header}]\n${options.replaceAll(';', '\n')}`)
    .join('\n'),
);
