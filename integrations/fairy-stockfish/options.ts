/** The keys of a variants.ini. Being listed here makes a key known, and only its use by the translation makes it faithful. */
import { ALL_TYPES } from './piece-types.js';

export const COLOURS = ['White', 'Black'] as const;
export const MOST_FILES = 12;
export const MOST_RANKS = 10;

const words = (text: string): string[] => text.trim().split(/\s+/);
export const forBothColours = (key: string): string[] => COLOURS.map((colour) => key + colour);
export const withoutColour = (key: string): string => key.replace(/(White|Black)$/, '');

export const mobilityKey = (colour: string, type: string): string =>
  `mobilityRegion${colour}${type[0].toUpperCase()}${type.slice(1)}`;

/** These concern a user interface or the engine's search, and no rule. */
export const NO_RULE = words(
  'pieceToCharTable variantTemplate pocketSize pieceValueMg pieceValueEg nnueAlias',
);

/** The keys that `pawnTypes` sets. */
export const PAWN_ROLES = words('promotionPawnTypes enPassantTypes nMoveRuleTypes');
/** The keys whose value is one piece type, and those whose value is any number of them. */
export const ONE_TYPE = words('flagPiece castlingKingPiece dropNoDoubled mustDropType');
export const TYPE_LISTS = [
  ...PAWN_ROLES,
  ...words('promotionPieceTypes castlingRookPieces extinctionPieceTypes connectPieceTypes blastImmuneTypes'),
];

/** The keys that can also be given for one colour. */
export const BY_COLOUR = [
  ...PAWN_ROLES,
  ...words(`promotionPieceTypes flagPiece castlingKingPiece castlingRookPieces flagRegion enPassantRegion
    pass passOnStalemate wallingRegion`),
];

export const OLD_NAMES: ReadonlyMap<string, string> = new Map([
  ['whiteFlag', 'flagRegionWhite'],
  ['blackFlag', 'flagRegionBlack'],
  ['whiteDropRegion', 'dropRegionWhite'],
  ['blackDropRegion', 'dropRegionBlack'],
  ['castlingRookPiece', 'castlingRookPieces'],
]);

/** The rules that have no translation, each with the value that switches it off. */
export const SWITCHED_OFF: ReadonlyMap<string, string> = new Map(
  Object.entries({
    false: `chess960 twoBoards sittuyinPromotion petrifyBlastPieces castlingDroppedPiece oppositeCastling
      sittuyinRookDrop dropOppositeColoredBishop gating wallOrMove seirawanGating cambodianMoves makpongRule
      moveRepetitionIllegal shatarMateRule bikjangRule dupleCheck`,
    none: 'wallingRule chasingRule countingRule',
    '-': `mutuallyImmuneTypes petrifyOnCaptureTypes tripleStepRegionWhite tripleStepRegionBlack diagonalLines
      castlingWins connectRegion1White connectRegion1Black connectRegion2White connectRegion2Black`,
    '0': 'collinearN',
  }).flatMap(([value, keys]) => words(keys).map((key) => [key, value] as const)),
);

const OTHERS =
  words(`maxRank maxFile startFen pawnTypes promotionRank doubleStepRank doubleStepRankMin dropOnTop
  promotionRegionWhite promotionRegionBlack promotionLimit promotedPieceType piecePromotionOnCapture
  mandatoryPawnPromotion mandatoryPiecePromotion pieceDemotion blastOnCapture doubleStep doubleStepRegionWhite
  doubleStepRegionBlack castling castlingKingsideFile castlingQueensideFile castlingRank castlingKingFile
  castlingRookKingsideFile castlingRookQueensideFile checking dropChecks mustCapture mustDrop pieceDrops dropLoop
  capturesToHand firstRankPawnDrops promotionZonePawnDrops enclosingDrop enclosingDropStart dropRegionWhite
  dropRegionBlack dropPromoted dropNoDoubledCount immobilityIllegal flyingGeneral soldierPromotionRank
  flipEnclosedPieces nMoveRule nFoldRule nFoldValue nFoldValueAbsolute perpetualCheckIllegal stalemateValue
  stalematePieceCount checkmateValue shogiPawnDropMateIllegal extinctionValue extinctionClaim extinctionPseudoRoyal
  extinctionPieceCount extinctionOpponentPieceCount flagPieceCount flagPieceBlockedWin flagMove flagPieceSafe
  checkCounting connectN connectHorizontal connectVertical connectDiagonal connectNxN connectValue materialCounting
  adjudicateFullBoard`);

export const KEYS: ReadonlySet<string> = new Set([
  ...ALL_TYPES.flatMap((type) => [type, ...COLOURS.map((colour) => mobilityKey(colour, type))]),
  ...BY_COLOUR.flatMap((key) => [key, ...forBothColours(key)]),
  ...[NO_RULE, ONE_TYPE, TYPE_LISTS, OTHERS].flat(),
  ...OLD_NAMES.keys(),
  ...SWITCHED_OFF.keys(),
]);
