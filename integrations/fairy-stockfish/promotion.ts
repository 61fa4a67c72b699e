/** Promotion by choice as in chess, and by turning over as in shogi. */
import { quietSteps, type Kind } from './army.js';
import { all, bySeat, listOf, type Draft, type Rules } from './draft.js';
import { fileLetter, fileOf, rankOf } from './settings.js';

export function promotionZone(draft: Draft): string {
  return draft.cellSet('promotion_zone', draft.settings.regions('promotionRegion', '*8', '*1'));
}

/** The cells from which a kind could never move, or nothing if there are none. */
export function deadEnds(draft: Draft, { name, terms }: Kind): string | undefined {
  const { settings } = draft;
  if (!settings.flag('immobilityIllegal')) return undefined;
  const steps = quietSteps(terms);
  const stuck = (sign: number): string[] =>
    settings.cells.filter((cell) =>
      steps.every(
        ([right, forward]) =>
          !settings.cells.includes(
            `${fileLetter(fileOf(cell) + sign * right)}${rankOf(cell) + sign * forward}`,
          ),
      ),
    );
  return stuck(1).length > 0 ? draft.cellSet(`${name}_dead_ends`, [stuck(1), stuck(-1)]) : undefined;
}

export function addPromotion(draft: Draft): void {
  const { settings } = draft;
  settings.regions('promotionRegion');
  settings.flag('immobilityIllegal');
  const choosers = addChoice(draft);
  addTurningOver(draft, choosers);
  if (!draft.use.promotion && !draft.use['shogi-promotion']) return forbidStranding(draft, []);
  forbidStranding(draft, ['promotion != none']);

  if (specialsMayPromote(draft, choosers))
    draft.amend.only_plain_moves_promote = { action: 'move', if: 'promotion == none or ray != none' };

  // Fairy-Stockfish sets no limit on what a pawn turns over into.
  const conditions = limitsOf(draft).map(({ type, owned, most }) => {
    const limited = draft.namesOf([type]).filter((name) => name !== 'promoted_pawn');
    return `(promotion not in ${listOf(limited)} or ${owned} <= ${most})`;
  });
  const changesCount = settings.flag('blastOnCapture') || settings.variant.options.has('flipEnclosedPieces');
  if (conditions.length > 0 && changesCount) settings.decline('promotionLimit', 'with explosions or flips');
  if (conditions.length > 0)
    bar(draft, 'promotion_limits', all(conditions), 'You have enough of that piece.');
}

/** What an amendment is for. Fairy-Stockfish never promotes by castling or en passant, and bars neither. */
function plainMoves({ use }: Draft): Rules {
  const except = [use.castling && 'castle', use['en-passant'] && 'take_in_passing'].filter(Boolean);
  return { action: 'move', ...(except.length > 0 && { except }) };
}

/**
 * Bars some moves, though the piece still gives check by them, as in Fairy-Stockfish. No attack obeys an `ensure`
 * that asks about check, and a move that leaves one in check is refused anyway.
 */
function bar(draft: Draft, name: string, condition: string, refuse: string): void {
  const { settings, use, amend } = draft;
  if (!use.check && settings.flag('flagPieceSafe'))
    settings.decline('flagPieceSafe', 'with captures that the rules of promotion bar');
  amend[name] = {
    ...plainMoves(draft),
    ensure: use.check ? `${condition} or in_check(me)` : condition,
    refuse,
  };
}

/** Whether the promotion modules might offer a choice with castling or en passant. */
function specialsMayPromote(draft: Draft, choosers: readonly string[]): boolean {
  const { settings, use } = draft;
  const turners = draft.kinds.flatMap(({ unpromoted }) => unpromoted?.name ?? []);
  const kings = use.castling ? draft.namesOf(settings.typesByColour('castlingKingPiece').flat()) : [];
  if (kings.some((name) => choosers.includes(name) || turners.includes(name))) return true;
  if (!use['en-passant']) return false;
  const starts = settings.regions('doubleStepRegion', '*2', '*7');
  const isCrossed = (cell: string, seat: number): boolean =>
    starts[1 - seat].some((start) => rankOf(start) - rankOf(cell) === (seat === 0 ? 1 : -1));
  const zones = settings.regions('promotionRegion', '*8', '*1');
  return (
    turners.some((name) => name !== 'pawn') ||
    zones.some((zone, seat) => zone.some((cell) => isCrossed(cell, seat)))
  );
}

/** Each type of which a seat may have only so many, with an expression for how many it has. */
function limitsOf(draft: Draft): { type: string; owned: string; most: number }[] {
  return [...draft.settings.variant.promotionLimits]
    .filter(([type, most]) => most > 0 && draft.has(type))
    .map(([type, most]) => ({ type, most, owned: `count(pieces(me, ${draft.kindSet([type])}))` }));
}

/** Gives the kinds that promote by choice. */
function addChoice(draft: Draft): string[] {
  const { settings } = draft;
  const optional = !settings.flag('mandatoryPawnPromotion', true);
  const [white, black] = settings.typesByColour('promotionPawnTypes').map((types) => ['pawn', ...types]);
  const choosers = draft.namesOf([...white, ...black]);
  const turned = draft.kinds.filter(({ unpromoted }) => unpromoted?.type === 'pawn').map(({ name }) => name);
  const [whiteOffer, blackOffer] = settings
    .typesByColour('promotionPieceTypes')
    .map((types) => [
      ...types.flatMap(
        (type) => draft.kinds.find((kind) => kind.type === type && !kind.unpromoted)?.name ?? [],
      ),
      ...turned,
    ]);
  if (choosers.length === 0 || promotionZone(draft) === '[]') return [];
  if (
    draft.kinds.some(
      ({ unpromoted }) => unpromoted && unpromoted.type !== 'pawn' && choosers.includes(unpromoted.name),
    )
  )
    settings.decline('promotedPieceType', 'it names one of the promotionPawnTypes');
  const isBarred =
    !optional && (whiteOffer.length === 0 || blackOffer.length === 0 || specialsMayPromote(draft, choosers));
  draft.use.promotion = {
    piece: draft.kindSets([white, black]),
    in: promotionZone(draft),
    to: bySeat([listOf(whiteOffer), listOf(blackOffer)]),
    ...((optional || isBarred) && { optional: true }),
  };
  if (isBarred) {
    const stays = `promotion != none or piece not in ${draft.kindSets([white, black])} or to not in ${promotionZone(draft)}`;
    bar(draft, 'pawns_must_promote', stays, 'A pawn must promote there.');
  }
  if (turned.length > 0 && choosers.length > 1)
    draft.amend.only_pawns_turn = { action: 'move', if: 'promotion != promoted_pawn or piece == pawn' };
  return choosers;
}

function addTurningOver(draft: Draft, choosers: readonly string[]): void {
  const { settings } = draft;
  const [mandatory, onCapture, demotes] = [
    'mandatoryPiecePromotion',
    'piecePromotionOnCapture',
    'pieceDemotion',
  ].map((key) => settings.flag(key));
  if (demotes && choosers.length > 0) settings.decline('pieceDemotion', 'with pawns that promote');
  const pairs = draft.kinds.flatMap(({ name, unpromoted }) => (unpromoted ? [[unpromoted.name, name]] : []));
  if (pairs.length === 0) return;
  const zone = promotionZone(draft);
  draft.use['shogi-promotion'] = { in: zone, pairs };
  // The two modules share an argument, which must be optional in both.
  const { promotion } = draft.use;
  if (promotion && !promotion.optional) Object.assign(promotion, { optional: true, forced_in: zone });
  const forward = choosers.length > 0 ? `if kind in ${listOf(choosers)} then none else ` : '';
  if (demotes || forward)
    draft.define['promoted(kind)'] =
      forward +
      (demotes
        ? 'if pair_with(kind, 1) != none then pair_with(kind, 1) else inherited(kind)'
        : 'inherited(kind)');
  if (onCapture) {
    // A promotion by choice needs no capture.
    const turnsPawns = pairs.some(([name]) => choosers.includes(name));
    const isChoice = all([`piece in ${listOf(choosers)}`, turnsPawns && 'promotion != promoted_pawn']);
    const ways = ['promotion == none', 'to in enemy', ...(choosers.length > 0 ? [isChoice] : [])];
    draft.amend.promote_by_capture = { action: 'move', if: ways.join(' or ') };
  }
  if (!mandatory) return;
  const isDue = all([
    'promoted(piece) != none',
    zone !== 'cells' && `(from in ${zone} or to in ${zone})`,
    onCapture && 'to in enemy',
    ...limitsOf(draft).map(
      ({ type, owned, most }) => `(promoted(piece) not in ${draft.kindSet([type])} or ${owned} < ${most})`,
    ),
  ]);
  draft.amend.must_promote = {
    ...plainMoves(draft),
    if: `promotion != none or not (${isDue})`,
  };
}

function forbidStranding(draft: Draft, exceptions: readonly string[]): void {
  const traps = draft.kinds.flatMap((kind) => {
    const cells = kind.terms.length > 0 && deadEnds(draft, kind);
    return cells ? `piece == ${kind.name} and to in ${cells}` : [];
  });
  if (traps.length === 0) return;
  const isMobile = [...exceptions, `not (${traps.join(' or ')})`].join(' or ');
  bar(draft, 'stay_mobile', isMobile, 'That piece could never move again.');
}
