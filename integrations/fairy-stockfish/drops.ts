/** Pieces in hand, where they may be dropped, and the pieces that a move or a drop turns over. */
import { mainPawnTypes } from './army.js';
import { bySeat, listOf, type Draft } from './draft.js';
import { territoryOf } from './moves.js';
import { deadEnds, promotionZone } from './promotion.js';
import { ALL_SQUARES, type Settings } from './settings.js';

const ENCLOSED = 'each(d in all where beyond(cell, it, enemy) in friend, run(cell, d, enemy))';

/** Conditions on a cell `it`, by the value of `enclosingDrop`. */
const OUT_OF_REACH = {
  top: 'south(it) in empty',
  snort: 'any(neighbours(it, orthogonal) and enemy)',
  ataxx: 'not any(neighbours(it, all) and friend)',
  reversi: 'not any(enclosed(it))',
};

export function addDrops(draft: Draft): void {
  const { settings, use } = draft;
  const [hasDrops, toHand, keepsRank] = ['pieceDrops', 'capturesToHand', 'dropLoop'].map((key) =>
    settings.flag(key),
  );
  const [must, turned, mayCheck] = [
    settings.flag('mustDrop'),
    settings.flag('dropPromoted'),
    settings.flag('dropChecks', true),
  ];
  const isFree = settings.flag('freeDrops');
  if (!hasDrops) {
    if (toHand || draft.start.hand)
      settings.decline('pieceDrops', 'pieces are held in hand and never dropped');
    passOverDrops(settings);
    return;
  }
  const barred = barredCells(draft).map((cells) => `(${cells})`);
  if (isFree) {
    const open = barred.length > 0 ? `empty and not (${barred.join(' or ')})` : 'empty';
    draft.actions.drop = { choose: { piece: 'kinds', to: open }, do: 'put(piece, to)' };
    return;
  }
  use.drops =
    barred.length > 0 ? { barred: barred.length > 1 ? barred.join(' or ') : barred[0].slice(1, -1) } : {};
  if (!toHand) draft.on.take_in_hand = null;
  if (must && settings.flag('mustCapture'))
    settings.decline('mustDrop', 'with mustCapture, Fairy-Stockfish overflows its stack');
  if (must) draft.actions.drop = { priority: 1 };
  if (!settings.types('mustDropType').includes('*') && must) settings.decline('mustDropType');
  if (!mayCheck && draft.has('king'))
    draft.amend.quiet_drop = {
      action: 'drop',
      ensure: 'not in_check(rival)',
      refuse: 'A drop may not give check.',
    };
  if (turned && use['shogi-promotion']) {
    draft.amend.drop = {
      choose: { promotion: { from: 'promoted(piece)', optional: true } },
      do: { if: 'promotion != none', then: 'to.kind = promotion' },
    };
  }
  if (!toHand) return;
  const choices = settings.typesByColour('promotionPieceTypes').flat();
  if (keepsRank && use['shogi-promotion']) settings.decline('dropLoop', 'with promotedPieceType');
  const hasMarks = draft.start.board.includes('~');
  if (keepsRank || !(hasMarks || (use.promotion && choices.length > 0))) return;
  if (use['shogi-promotion']) return settings.decline('capturesToHand', 'with two ways of promoting');
  const [white, black] = mainPawnTypes(settings).map((type) => draft.namesOf([type]).at(0));
  if (!white || !black || (hasMarks && white !== black))
    return settings.decline('promotionPawnTypes', 'promoted pieces have no one pawn to go back to');
  use.demotion = { usually: white };
  const promoters = draft.namesOf(['pawn', ...settings.typesByColour('promotionPawnTypes').flat()]);
  if (promoters.length > 1) draft.on.remember_origin = { do: `to.origin = ${bySeat([white, black])}` };
}

/** Without drops, their restrictions have only to be well formed. */
function passOverDrops(settings: Settings): void {
  for (const key of ['firstRankPawnDrops', 'promotionZonePawnDrops']) settings.flag(key);
  for (const key of ['dropRegionWhite', 'dropRegionBlack', 'enclosingDropStart']) settings.region(key);
  for (const key of ['dropNoDoubled', 'mustDropType']) settings.types(key);
  settings.number('dropNoDoubledCount', 1);
  settings.choice('enclosingDrop', 'none', 'top', 'snort', 'ataxx', 'reversi', 'anyside', 'quadwrangle');
}

function barredCells(draft: Draft): string[] {
  const { settings } = draft;
  const region = draft.cellSet('drop_zone', settings.regions('dropRegion', ALL_SQUARES));
  const barred = region === 'cells' ? [] : [`cells - ${region}`];
  const bar = (name: string, cells: string | false | undefined): void => {
    if (cells) barred.push(`${cells} where piece == ${name}`);
  };
  const [onFirst, inZone] = ['firstRankPawnDrops', 'promotionZonePawnDrops'].map((key) => settings.flag(key));
  if (draft.has('pawn')) {
    const ends = [!onFirst && 'rank(1)', !inZone && promotionZone(draft)].filter(Boolean);
    bar('pawn', ends.length > 1 ? `(${ends.join(' or ')})` : ends[0]);
  }
  for (const kind of draft.kinds.filter(({ unpromoted }) => !unpromoted)) {
    const territory = territoryOf(draft, kind.type);
    bar(kind.name, territory && `cells - ${territory}`);
    bar(kind.name, deadEnds(draft, kind));
  }
  const [single, most] = [
    draft.namesOf(settings.types('dropNoDoubled')),
    settings.number('dropNoDoubledCount', 1),
  ];
  if (single.length > 0) {
    draft.define['is_full(number)'] =
      `count(pieces(me, ${listOf(single)}) where it.file == number) >= ${most}`;
    barred.push(`cells where piece == ${single[0]} and is_full(it.file)`);
  }
  const rule = settings.choice('enclosingDrop', 'none', 'top', 'snort', 'ataxx', 'reversi');
  const first = settings.region('enclosingDropStart');
  if (rule === 'none') return barred;
  // Fairy-Stockfish looks across a hole for the piece that closes a line.
  if (rule === 'reversi' && draft.start.holes.length > 0) settings.decline('enclosingDrop', 'with holes');
  if (rule === 'reversi') draft.define['enclosed(cell)'] = ENCLOSED;
  const usual = `cells where ${OUT_OF_REACH[rule]}`;
  if (first.every((cell) => draft.start.symbols.has(cell))) return [...barred, usual];
  const opening = draft.cellSet('opening', [first, first]);
  return [...barred, `if any(${opening} and empty) then cells - ${opening} else (${usual})`];
}

export function addFlips(draft: Draft): void {
  const rule = draft.settings.choice('flipEnclosedPieces', 'none', 'reversi', 'ataxx', 'quadwrangle');
  if (rule === 'none') return;
  // Fairy-Stockfish judges a check before the pieces have turned.
  if (draft.use.check) draft.settings.decline('flipEnclosedPieces', 'with royal pieces');
  if (rule === 'reversi') draft.define['enclosed(cell)'] = ENCLOSED;
  const flip = {
    for: `cell in ${rule === 'reversi' ? 'enclosed(to)' : 'neighbours(to, all) and enemy'}`,
    do: 'cell.owner = me',
  };
  if (Object.values(draft.pieces).some(({ moves }) => Object.keys(moves as object).length > 0))
    draft.amend.flip_after_move = { action: 'move', do: flip };
  if (!draft.settings.flag('pieceDrops')) return;
  const supported = { if: 'any(neighbours(to, all) and friend)', then: flip };
  draft.amend.flip_after_drop = { action: 'drop', do: rule === 'quadwrangle' ? supported : flip };
}
