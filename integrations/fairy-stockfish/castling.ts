/** Castling, by the pieces that each colour has for it. */
import { bySeat, type Draft } from './draft.js';
import { MOST_FILES } from './options.js';
import { fileLetter, fileOf, rankOf, type Pair } from './settings.js';

export function addCastling(draft: Draft): void {
  const { settings, start } = draft;
  const [kings, partners] = ['castlingKingPiece', 'castlingRookPieces'].map((key) =>
    settings.typesByColour(key),
  );
  const rank = settings.number('castlingRank', 1, 1, settings.ranks);
  const [short, long] = [settings.file('castlingKingsideFile', 7), settings.file('castlingQueensideFile', 3)];
  const [left, right] = [
    settings.file('castlingRookQueensideFile', 1),
    settings.file('castlingRookKingsideFile', MOST_FILES),
  ];
  settings.file('castlingKingFile', 5);
  if (!settings.flag('castling', true)) return;

  const homes = [rank, settings.ranks + 1 - rank];
  const atHome = (seat: number, types: Pair<readonly string[]>): number[] =>
    draft
      .startingCells(seat, types[seat])
      .filter((cell) => rankOf(cell) === homes[seat])
      .map(fileOf);
  /** For each right that the module would grant, the file of its partner. */
  const possible = new Map(
    [...'KQkq'].flatMap((letter, i) => {
      const [king] = atHome(i >> 1, kings);
      const files = atHome(i >> 1, partners).filter((file) => (i % 2 === 0 ? file > king : file < king));
      return files.length > 0 ? [[letter, (i % 2 === 0 ? Math.max : Math.min)(...files)] as const] : [];
    }),
  );
  const byFile = (letter: string): string => {
    const file = fileLetter(possible.get(letter)!);
    return letter < 'a' ? file.toUpperCase() : file;
  };
  const rights = [...possible.keys()].filter((letter) =>
    [letter, byFile(letter)].some((written) => start.rights.includes(written)),
  );
  const stranger = [...start.rights].find(
    (letter) => !'KQkq'.includes(letter) && !rights.map(byFile).includes(letter),
  );
  if (stranger) settings.decline('startFen', `its castling right ${stranger} names no outermost partner`);
  if (rights.length === 0) return;
  if (short > settings.files || short < 2 || long >= settings.files)
    return settings.decline('castling', 'the king would land off the board');
  if ([0, 1].some((seat) => atHome(seat, kings).length > 1))
    settings.decline('castlingKingFile', 'several kings');
  if ([0, 1].some((seat) => atHome(seat, partners).some((file) => file < left || file > right)))
    settings.decline('castlingRookPieces', 'the partner is not the outermost of its kind');

  const cell = (file: number): string => `${fileLetter(file)}${rank}`;
  // A colour that has no such king never castles, so either name serves for it.
  const [white, black] = kings.map((types) => draft.namesOf(types).at(0));
  draft.use.castling = {
    king: bySeat([white ?? black!, black ?? white!]),
    partner: draft.kindSets(partners),
    lands: [
      [cell(short), cell(short - 1)],
      [cell(long), cell(long + 1)],
    ],
  };
  draft.rights = rights.join('');
  draft.hasFewerRights = rights.length < possible.size || !white || !black;
  if (draft.use.check && kings.flat().some((type) => draft.has(type) && !draft.royalTypes.includes(type)))
    settings.decline('castlingKingPiece', 'a piece that is not royal beside one that is');
  if (kings.flat().some((type) => type !== 'king' && draft.multiplies(type)))
    keepRightsWithFirstKing(draft, kings);
}

/** A second king, promoted or dropped, neither castles nor forfeits the right. */
function keepRightsWithFirstKing(draft: Draft, kings: Pair<readonly string[]>): void {
  const throne = draft.cellSet('throne', [
    draft.startingCells(0, kings[0]),
    draft.startingCells(1, kings[1]),
  ]);
  if (kings.some((types) => draft.namesOf(types).length > 1))
    draft.settings.decline('castlingKingPiece', 'pieces promote to it');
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
