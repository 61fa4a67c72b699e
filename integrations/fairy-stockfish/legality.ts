/** Royal pieces, explosions, compulsory captures and passing. */
import { all, listOf, type Draft } from './draft.js';

/** The types whose last pieces may not be left under attack. */
function pseudoRoyals({ settings }: Draft): readonly string[] {
  return settings.flag('extinctionPseudoRoyal') ? settings.types('extinctionPieceTypes') : [];
}

export function addRoyalty(draft: Draft): void {
  const { settings } = draft;
  const types = pseudoRoyals(draft).filter((type) => draft.has(type));
  const most = settings.number('extinctionPieceCount', 0) + 1;
  if (types.includes('*')) settings.decline('extinctionPseudoRoyal', 'for all pieces');
  const kings = draft.namesOf(['king']);
  if (kings.length > 1 || [0, 1].some((seat) => draft.startingCells(seat, ['king']).length > 1))
    settings.decline('king', 'a side can have several');
  draft.royalTypes = ['king', ...types];
  const royals = draft.namesOf(draft.royalTypes);
  if (royals.length > 0) draft.use.check = { royal: listOf(royals) };

  const areMany = (type: string): boolean =>
    draft.multiplies(type) || [0, 1].some((seat) => draft.startingCells(seat, [type]).length > most);
  if (types.some(areMany)) {
    const isLast = types.map((type) => {
      const kinds = draft.kindSet([type]);
      return `c.kind in ${kinds} and count(pieces(seat, ${kinds})) <= ${most}`;
    });
    draft.define['is_royal(c, seat)'] = [...kings.map((name) => `c.kind == ${name}`), ...isLast].join(' or ');
    draft.define['in_check(seat)'] =
      `any(c in pieces(seat, ${listOf(royals)}), is_royal(c, seat) and exposed(c, seat))`;
  }
  if (!settings.flag('checking', true) && kings.length > 0)
    draft.amend.no_checks = {
      action: 'all',
      ensure: 'not in_check(rival)',
      refuse: 'No move may give check.',
    };
}

export function addExplosions(draft: Draft): void {
  const { settings } = draft;
  const immune = draft.namesOf(settings.types('blastImmuneTypes'));
  if (!settings.flag('blastOnCapture')) return;
  if (settings.flag('capturesToHand')) settings.decline('blastOnCapture', 'with capturesToHand');
  if (!draft.use.check) {
    draft.use.explosion = {
      sheltered: draft.kindSet(['pawn']),
      ...(immune.length > 0 && { immune: listOf(immune) }),
    };
    return;
  }
  const isAtomic =
    draft.use.check.royal === 'king' &&
    !draft.has('king') &&
    !draft.define['in_check(seat)'] &&
    settings.text('extinctionValue') === 'loss' &&
    draft.has('pawn') &&
    immune.length === 0;
  if (isAtomic) draft.parent = 'atomic';
  else settings.decline('blastOnCapture', 'with other royal pieces or pawns than those of atomic chess');
}

export function addForcedCapture(draft: Draft): void {
  if (draft.settings.flag('mustCapture')) draft.use['forced-capture'] = {};
}

export function addPassing(draft: Draft): void {
  const { settings } = draft;
  const [free, whenStuck] = ['pass', 'passOnStalemate'].map((key) => settings.flags(key));
  const actions = [
    { name: 'pass', seats: whenStuck, priority: -1 },
    { name: 'pass_freely', seats: free.map((may, seat) => may && !whenStuck[seat]) },
  ].filter(({ seats }) => seats.includes(true));
  if (actions.length === 0) return;
  draft.state.passes = { range: '0..2', compared: false };
  for (const { name, seats, priority } of actions) {
    // Fairy-Stockfish passes with a piece, so a side that has none is stalemated.
    const condition = all(['any(friend)', seats[0] !== seats[1] && `me == ${seats[0] ? 'white' : 'black'}`]);
    const isFirst = name === actions[0].name;
    draft.actions[isFirst ? 'pass' : name] = { ...(!isFirst && { as: 'pass' }), if: condition, priority };
  }
  const hasPassed = actions.length > 1 ? 'last.action in [pass, pass_freely]' : 'last.action == pass';
  draft.on.count_passes = { event: 'turn_end', do: `passes = if ${hasPassed} then passes + 1 else 0` };
}
