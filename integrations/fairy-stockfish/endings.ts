/** The ways to end, added in the order in which Fairy-Stockfish tests them. */
import { all, listOf, type Draft } from './draft.js';
import { overrule, settled } from './results.js';
import type { Result } from './settings.js';

export function addEndings(draft: Draft): void {
  addExtinction(draft);
  addGoal(draft);
  addCheckCount(draft);
  addConnection(draft);
  addStandstills(draft);
  addRepetition(draft);
}

function addExtinction(draft: Draft): void {
  const { settings } = draft;
  const result = settings.choice<Result | 'none'>('extinctionValue', 'none', 'win', 'loss', 'draw');
  const [left, needed] = ['extinctionPieceCount', 'extinctionOpponentPieceCount'].map((key) =>
    settings.number(key, 0),
  );
  const mustClaim = settings.flag('extinctionClaim');
  const types = settings.types('extinctionPieceTypes');
  if (result === 'none' || types.length === 0 || settings.flag('extinctionPseudoRoyal')) return;

  const stock = (seat: string, type: string): string => {
    const onBoard = `count(pieces(${seat}${type === '*' ? '' : `, ${draft.kindSet([type])}`}))`;
    return draft.use.drops ? `${onBoard} + sum(k in ${draft.kindSet([type])}, hand[${seat}][k])` : onBoard;
  };
  const enough = mustClaim ? `${needed} + (if seat == me then 1 else 0)` : needed > 0 && String(needed);
  draft.define['is_extinct(seat)'] = types
    .map((type) =>
      all([`${stock('seat', type)} <= ${left}`, enough && `${stock('rival(seat)', type)} >= ${enough}`]),
    )
    .join(' or ');
  draft.end.extinction = {
    when: 'is_extinct(rival) or is_extinct(me)',
    ...draft.resultFor('if is_extinct(rival) then rival else me', result),
    reason: 'The game ends as a side runs out of pieces.',
  };
}

function addGoal(draft: Draft): void {
  const { settings, end } = draft;
  const [regions, types] = [settings.regions('flagRegion'), settings.typesByColour('flagPiece')];
  const needed = settings.number('flagPieceCount', 1);
  const [blocked, safe, reply] = ['flagPieceBlockedWin', 'flagPieceSafe', 'flagMove'].map((key) =>
    settings.flag(key),
  );
  if (regions.flat().length === 0) return;
  draft.use.goal = {
    piece: draft.kindSets(types),
    in: draft.cellSet('goal_zone', regions),
    ...(needed !== 1 && { needed }),
    ...(blocked && { or_full: true }),
    ...(safe && { safe }),
  };
  const reason = 'The game ends with the goal reached.';
  if (!reply) {
    if (safe) end.both_arrive = { when: 'has_arrived(me) and has_arrived(rival)', draw: true, reason };
    // Only the side that has just moved wins, should the other come to be in its goal without a move.
    const isPassive =
      blocked ||
      settings.text('flipEnclosedPieces') !== undefined ||
      regions.some((cells, seat) =>
        draft.startingCells(seat, types[seat]).some((cell) => cells.includes(cell)),
      );
    if (!safe && isPassive) end.arrival = { when: 'has_arrived(rival)', win: 'rival' };
    return;
  }
  const isRace = types.flat().every((type) => type === 'king');
  if (isRace)
    end.both_arrive = { when: 'me == white and is_in_goal(me) and has_arrived(rival)', draw: true, reason };
  else if (types.flat().includes('king')) settings.decline('flagMove', 'with a king on one side only');
  end.goal_held = { when: 'is_in_goal(me)', win: 'me', reason };
  if (!isRace) return void (safe || (end.arrival = null));
  const isLegal = `suppose(move(k, c), not in_check(me)${draft.amend.no_checks ? ' and not in_check(rival)' : ''})`;
  const isAllowed = draft.use['forced-capture'] !== undefined && '(c in enemy or not can_capture)';
  draft.define.can_follow = `any(c in ${draft.use.goal.in} and not friend, ${all([isAllowed, `any(k in attackers(c, me) and pieces(king), ${isLegal})`])})`;
  end.arrival = { when: 'has_arrived(rival) and not (me == black and not in_check(me) and can_follow)' };
}

function addCheckCount(draft: Draft): void {
  if (!draft.settings.flag('checkCounting')) return;
  const [white, black] = (draft.start.checks ?? '1+1').split('+').map(Number);
  if (!draft.has('king')) draft.settings.decline('checkCounting', 'without a king');
  else if (white * black === 0) draft.settings.decline('startFen', 'a side has no check to give');
  else draft.use['check-count'] = { checks: Math.max(white, black) };
}

function addConnection(draft: Draft): void {
  const { settings } = draft;
  const [length, side] = ['connectN', 'connectNxN'].map((key) => settings.number(key, 0));
  const result = settings.result('connectValue', 'win');
  const lines = { Horizontal: ['east', 'west'], Vertical: ['north', 'south'], Diagonal: ['diagonal'] };
  const along = Object.entries(lines).flatMap(([key, directions]) =>
    settings.flag(`connect${key}`, true) ? directions : [],
  );
  const directions = along.length === Object.values(lines).flat().length ? '' : `, ${listOf(along)}`;
  const types = settings.types('connectPieceTypes');
  if (side > 0 && side !== 2) settings.decline('connectNxN');
  const shapes = [
    ...(length > 0 ? [`line(c${directions}) >= ${length}`] : []),
    ...(side === 2 ? ['count([north(c), east(c), north(east(c))] and pieces(rival)) == 3'] : []),
  ];
  if (shapes.length === 0) return;
  if (draft.namesOf(types).length < draft.kinds.length) settings.decline('connectPieceTypes');
  draft.end.connection = {
    when: `any(c in pieces(rival), ${shapes.join(' or ')})`,
    ...draft.resultFor('rival', result),
    reason: 'The game ends with pieces in a row.',
  };
}

function addStandstills(draft: Draft): void {
  const { settings, end, use } = draft;
  const over = [
    draft.state.passes && 'passes == 2',
    settings.flag('adjudicateFullBoard') && 'not any(empty)',
  ].filter(Boolean);
  if (over.length > 0)
    end.standstill = {
      when: over.join(' or '),
      ...settled(draft, 'draw'),
      reason: 'Play has come to a halt.',
    };

  const value = settings.result('stalemateValue', 'draw');
  const byCount = settings.flag('stalematePieceCount') && value !== 'draw';
  const stalemate = byCount
    ? { win: `${value === 'loss' ? 'highest' : 'lowest'} count(friend)` }
    : settled(draft, value);
  const mate = draft.resultFor('me', settings.result('checkmateValue', 'loss'));
  const reason = 'The game ends as a side has no move.';
  if (settings.flag('shogiPawnDropMateIllegal') && use.check && use.drops && draft.has('shogiPawn')) {
    const when = 'stuck and in_check(me) and last.action == drop and last.to.kind == shogi_pawn';
    end.pawn_drop_mate = { when, win: 'me', reason: 'The game is lost by giving mate with a dropped pawn.' };
  }
  if (!use.check) return void (end.no_move = { when: 'stuck', ...stalemate, reason });
  overrule(draft, 'checkmate', { lose: 'me' }, mate, 'The game ends in checkmate.');
  overrule(draft, 'stalemate', { draw: true }, stalemate, reason);
}

function addRepetition(draft: Draft): void {
  const { settings, use } = draft;
  const times = settings.number('nFoldRule', 3);
  const seat = settings.flag('nFoldValueAbsolute') ? 'white' : 'me';
  const result = settled(draft, settings.result('nFoldValue', 'draw'), seat);
  const judgesChecks = settings.flag('perpetualCheckIllegal') && draft.has('king');
  if (times === 0) return;
  if (judgesChecks) use['perpetual-check'] = { times };
  use.repetition = { times: Math.max(times, 2) };
  overrule(draft, 'repetition', { draw: true }, result, 'The game ends by repetition.');
}
