/** Pieces and their rays, with en passant. */
import type { Kind } from './army.js';
import { offsetsOf, type Term } from './betza-limits.js';
import { all, bySeat, listOf, type Draft, type Rules } from './draft.js';
import { COLOURS, mobilityKey, MOST_FILES } from './options.js';
import { ALL_TYPES, PIECE_TYPES } from './piece-types.js';
import { ALL_SQUARES, type Pair } from './settings.js';

const CUSTOM_VALUE = 3;

const betzaOf = (terms: readonly Term[]): string => terms.map(({ text }) => text).join('');
const isTake = ({ mode, isInitial }: Term): boolean => mode === 'capture' && !isInitial;

/** Where a type may stand, or nothing if it may go anywhere. */
export function territoryOf(draft: Draft, type: string): string | undefined {
  const { settings } = draft;
  const [white, black] = COLOURS.map((colour) => settings.region(mobilityKey(colour, type)));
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
    draft.settings.regions('enPassantRegion', ALL_SQUARES).flat().length > 0 &&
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
  // What concerns a piece that never appears has only to be well formed.
  for (const type of ALL_TYPES) territoryOf(draft, type);
  doubleStepCells(draft);
  settings.number('soldierPromotionRank', 1);
  const generalsFly = settings.flag('flyingGeneral');
  const judgesChecks =
    !settings.flag('checking', true) ||
    settings.flag('checkCounting') ||
    (!settings.flag('dropChecks', true) && settings.flag('pieceDrops'));
  for (const kind of draft.kinds) {
    const rays = raysOf(draft, kind);
    const territory = territoryOf(draft, kind.type);
    if (territory && judgesChecks && draft.has('king') && kind.type !== 'king')
      settings.decline(
        `the mobility region of ${kind.type}`,
        'Fairy-Stockfish counts and forbids checks beyond it',
      );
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
  const { settings } = draft;
  const takers = passingTakers(draft);
  const passers = draft.kinds.filter((kind) => hasDoubleStep(draft, kind));
  const decline = (why: string): void => settings.decline('enPassantTypes', why);
  const regions = settings.regions('enPassantRegion', ALL_SQUARES);
  if (takers.length === 0) return;
  const isLongStep = ({ isInitial, leaps, range }: Term): boolean =>
    !isInitial || (range === 1 && leaps.every(([long, short]) => long === 2 && short !== 1));
  if (!passers.every(({ terms }) => terms.every(isLongStep)))
    decline('only a step of two squares in line can be taken in passing');
  if (
    passers.some(({ terms }) =>
      overlap(
        terms.filter(({ isInitial }) => isInitial),
        terms,
      ),
    )
  )
    decline('a first move that is also a usual move');
  if (takers.some(({ terms }) => overlap(terms.filter(isTake), terms)))
    decline('a piece that captures along a line on which it also moves');

  const names = (kinds: readonly Kind[]): string => listOf(kinds.map(({ name }) => name));
  const involved = draft.kinds.filter((kind) => takers.includes(kind) || passers.includes(kind));
  draft.use['en-passant'] = { piece: names(involved), after: 'double', by: 'take' };
  const [white, black] = settings
    .typesByColour('enPassantTypes')
    .map((types) => names(takers.filter(({ type }) => type === 'pawn' || types.includes(type))));
  const allowed = draft.cellSet('passing_zone', regions);
  const condition = all([
    allowed !== 'cells' && `to in ${allowed}`,
    white !== black && `from.kind in ${bySeat([white, black])}`,
  ]);
  if (condition) draft.amend.take_in_passing = { if: condition };
}

/** Whether any of some terms may reach a cell that a piece's usual moves reach without a capture. */
function overlap(some: readonly Term[], terms: readonly Term[]): boolean {
  const offsets = (list: readonly Term[]): string[] =>
    list.flatMap((term) =>
      offsetsOf(term).flatMap(([x, y]) =>
        Array.from({ length: term.hops ? MOST_FILES : Math.min(term.range, MOST_FILES) }, (_, i) =>
          [x * (i + 1), y * (i + 1)].join(),
        ),
      ),
    );
  const quiet = new Set(offsets(terms.filter(({ mode, isInitial }) => mode !== 'capture' && !isInitial)));
  return offsets(some).some((offset) => quiet.has(offset));
}
