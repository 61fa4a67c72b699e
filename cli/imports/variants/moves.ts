/** Pieces and their rays, with en passant and castling. */
import type { Kind } from './army.js';
import type { Term } from './betza-limits.js';
import { listOf, type Draft, type Rules } from './draft.js';
import { ALL_TYPES, PIECE_TYPES } from './piece-types.js';
import { fileLetter, fileOf, rankOf, type Pair } from './settings.js';

const CUSTOM_VALUE = 3;

const betzaOf = (terms: readonly Term[]): string => terms.map(({ text }) => text).join('');
const isTake = ({ mode, isInitial }: Term): boolean => mode === 'capture' && !isInitial;

/** Where a type may stand, or nothing if it may go anywhere. */
export function territoryOf(draft: Draft, type: string): string | undefined {
  const { settings } = draft;
  const [white, black] = ['White', 'Black'].map((colour) =>
    settings.region(`mobilityRegion${colour}${type[0].toUpperCase()}${type.slice(1)}`),
  );
  if (white.length + black.length === 0 || !draft.has(type)) return undefined;
  const orAll = (cells: string[]): readonly string[] => (cells.length > 0 ? cells : settings.cells);
  return draft.cellSet(`${draft.namesOf([type])[0]}_ground`, [orAll(white), orAll(black)]);
}

function doubleStepCells({ settings }: Draft): Pair<string[]> {
  const regions = settings.regions('doubleStepRegion', '*2', '*7');
  return settings.flag('doubleStep', true) ? regions : [[], []];
}

function hasDoubleStep(draft: Draft, { type, terms }: Kind): boolean {
  return (
    doubleStepCells(draft).flat().length > 0 && (type === 'pawn' || terms.some((term) => term.isInitial))
  );
}

function passingTakers(draft: Draft): Kind[] {
  const types = ['pawn', ...draft.settings.typesByColour('enPassantTypes').flat()];
  const isPossible =
    draft.settings.regions('enPassantRegion', '*').flat().length > 0 &&
    draft.kinds.some((kind) => hasDoubleStep(draft, kind));
  return draft.kinds.filter(({ type, terms }) => isPossible && types.includes(type) && terms.some(isTake));
}

function raysOf(draft: Draft, kind: Kind): Record<string, Rules> {
  const { settings } = draft;
  const { type, terms } = kind;
  const initial = hasDoubleStep(draft, kind) && draft.cellSet('double_step', doubleStepCells(draft));
  if (type === 'pawn') {
    return {
      push: { step: 'forward', to: 'empty' },
      ...(initial && { double: { slide: 'forward', exactly: 2, from: initial, to: 'empty' } }),
      take: { step: 'forward_diagonal', to: 'enemy' },
    };
  }
  if (type === 'janggiCannon') {
    const own = `pieces(${draft.kindSet([type])})`;
    const path = `orthogonal ([empty] ahead)* [occupied and not ${own}] ahead ([empty] ahead)*`;
    return { vault: { path, to: `not friend and not ${own}` } };
  }
  const crossing = settings.number('soldierPromotionRank', 1);
  if (type === 'soldier' && crossing > 1)
    return { advance: { step: 'forward' }, sidestep: { step: 'sideways', if: `rank(from) >= ${crossing}` } };

  const takes = passingTakers(draft).includes(kind) ? terms.filter(isTake) : [];
  const usual = terms.filter((term) => !term.isInitial && !takes.includes(term));
  return {
    ...(usual.length > 0 && { usual: { betza: betzaOf(usual) } }),
    ...(initial && { double: { betza: betzaOf(terms.filter((term) => term.isInitial)), initial } }),
    ...(takes.length > 0 && { take: { betza: betzaOf(takes) } }),
  };
}

export function addPieces(draft: Draft): void {
  const { settings } = draft;
  // The bounds of a piece that never appears count as translated.
  for (const type of ALL_TYPES) territoryOf(draft, type);
  const generalsFly = settings.flag('flyingGeneral');
  for (const kind of draft.kinds) {
    const rays = raysOf(draft, kind);
    const territory = territoryOf(draft, kind.type);
    for (const ray of territory ? Object.values(rays) : [])
      ray.to = `${territory} and ${ray.to ?? 'not friend'}`;
    if (kind.type === 'king' && generalsFly)
      rays.face = { slide: 'orthogonal', to: 'enemy', if: 'to.kind == king' };
    const names = Object.keys(rays);
    draft.pieces[kind.name] = {
      symbol: kind.symbol,
      ...(kind.name !== 'king' && { value: PIECE_TYPES[kind.type]?.value ?? CUSTOM_VALUE }),
      moves: names.join() === 'usual' ? rays.usual : rays,
    };
  }
}

export function addEnPassant(draft: Draft): void {
  const takers = passingTakers(draft);
  const passers = draft.kinds.filter((kind) => hasDoubleStep(draft, kind));
  if (takers.length === 0) return;
  const isLongStep = ({ isInitial, leaps, range }: Term): boolean =>
    !isInitial || (range === 1 && leaps.every(([long, short]) => long === 2 && short !== 1));
  if (!passers.every((kind) => takers.includes(kind) && kind.terms.every(isLongStep)))
    draft.settings.decline(
      'enPassantTypes',
      'only a capturer’s own step of two squares can be taken in passing',
    );
  draft.use['en-passant'] = { piece: listOf(takers.map(({ name }) => name)), after: 'double', by: 'take' };
  const allowed = draft.cellSet('passing_zone', draft.settings.regions('enPassantRegion', '*'));
  if (allowed !== 'cells') draft.amend.take_in_passing = { if: `to in ${allowed}` };
}

export function addCastling(draft: Draft): void {
  const { settings, start } = draft;
  const [kings, partners] = ['castlingKingPiece', 'castlingRookPieces'].map((key) =>
    settings.types(`${key}White`),
  );
  const rank = settings.number('castlingRank', 1, 1, settings.ranks);
  const [short, long] = [settings.file('castlingKingsideFile', 7), settings.file('castlingQueensideFile', 3)];
  const [left, right] = [
    settings.file('castlingRookQueensideFile', 1),
    settings.file('castlingRookKingsideFile', 12),
  ];
  settings.file('castlingKingFile', 5);
  if (!settings.flag('castling', true)) return;

  const homes = [rank, settings.ranks + 1 - rank];
  const atHome = (seat: number, types: readonly string[]): number[] =>
    draft
      .startingCells(seat, types)
      .filter((cell) => rankOf(cell) === homes[seat])
      .map(fileOf);
  const possible = [...'KQkq'].filter((_, i) => {
    const seat = i >> 1;
    const [king] = atHome(seat, kings);
    return atHome(seat, partners).some((file) => (i % 2 === 0 ? file > king : file < king));
  });
  const rights = possible.filter((letter) => start.rights.includes(letter));
  if (/[^KQ]/i.test(start.rights)) settings.decline('startFen', 'its castling rights are given by file');
  if (rights.length === 0) return;
  if (short > settings.files || short < 2 || long >= settings.files)
    return settings.decline('castling', 'the king would land off the board');
  if ([0, 1].some((seat) => atHome(seat, kings).length > 1))
    settings.decline('castlingKingFile', 'several kings');
  if ([0, 1].some((seat) => atHome(seat, partners).some((file) => file < left || file > right)))
    settings.decline('castlingRookPieces', 'the partner is not the outermost of its kind');

  const cell = (file: number): string => `${fileLetter(file)}${rank}`;
  const isNear = [0, 1].some((seat) =>
    atHome(seat, kings).some((file) => Math.min(Math.abs(file - short), Math.abs(file - long)) < 2),
  );
  draft.use.castling = {
    king: draft.namesOf(kings)[0],
    partner: draft.kindSet(partners),
    lands: [
      [cell(short), cell(short - 1)],
      [cell(long), cell(long + 1)],
    ],
    ...(isNear && { onto_partner: true }),
  };
  if (rights.length < possible.length) draft.fewerRights = rights.join('');
  if (kings[0] !== 'king' && draft.multiplies(kings[0])) keepRightsWithFirstKing(draft, kings);
}

/** A second king, promoted or dropped, neither castles nor forfeits the right. */
function keepRightsWithFirstKing(draft: Draft, kings: readonly string[]): void {
  const throne = draft.cellSet('throne', [draft.startingCells(0, kings), draft.startingCells(1, kings)]);
  if (draft.namesOf(kings).length > 1) draft.settings.decline('castlingKingPiece', 'pieces promote to it');
  draft.amend.castle_from_throne = { action: 'castle', if: `from in ${throne}` };
  draft.on.lose_castling = {
    event: 'move',
    do: [
      {
        for: 'side in seats',
        do: { if: `as_seat(side, from in ${throne} or to in ${throne})`, then: 'forfeit_castling(side)' },
      },
      { if: 'to.may_castle', then: 'to.may_castle = false' },
    ],
  };
}
