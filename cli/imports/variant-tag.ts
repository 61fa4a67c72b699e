/** Finds the rules of a PGN game from its tags. */
import { bundledSpecs } from '../../compiler/index.js';
import type { PgnGame } from '../../match/index.js';

type Tags = PgnGame['tags'];

/** By our id, the values of the Variant tag that both python-chess and chessops read, in any letter case. */
const SHARED_NAMES: Readonly<Record<string, readonly string[]>> = {
  chess: ['standard', 'chess', 'classical', 'normal', 'from position'],
  chess960: ['chess960', 'chess 960', 'fischerandom', 'fischerrandom', 'fischer random'],
  antichess: ['antichess', 'anti chess', 'anti'],
  atomic: ['atomic', 'atom', 'atomic chess'],
  crazyhouse: ['crazyhouse', 'crazy house', 'house', 'zh'],
  horde: ['horde', 'horde chess'],
  'king-of-the-hill': ['king of the hill', 'kingofthehill', 'koth'],
  'three-check': ['three-check', 'three check', 'threecheck', 'three check chess', '3-check', '3check'],
};
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  chess960: ['wild/fr', 'freestyle'],
  glinski: ["glinski's hexagonal chess"],
  mccooey: ["mccooey's hexagonal chess"],
  'dark-chess': ['fog of war'],
};

const squeezed = (name: string): string => name.toLowerCase().replace(/chess|[^\p{L}\p{N}]/gu, '');

function idOf(variant: string): string {
  const name = squeezed(variant);
  const known = [...Object.entries(SHARED_NAMES), ...Object.entries(OTHER_NAMES)];
  return (
    known.find(([, names]) => names.some((other) => squeezed(other) === name))?.[0] ??
    bundledSpecs().find(({ id }) => squeezed(id) === name)?.id ??
    variant.toLowerCase().replaceAll(' ', '-')
  );
}

/** The home rank of the seat that a castling letter is for, as its K and its Rs among dots. */
function homeRank(fen: string, letter: string): string {
  const rows = fen.split(/[ []/)[0].split('/');
  const row = (letter < 'a' ? rows.at(-1)! : rows[0]).replace(/\d/g, (run) => '.'.repeat(Number(run)));
  return row.replace(letter < 'a' ? /[^KR]/g : /[^kr]/g, '.').toUpperCase();
}

const RIGHTS = /(?<=^\S+ [wb] )[a-hkq]{1,4}(?= |$)/i;

/** Whether a FEN gives a right to castle by file, or to a king or a rook that is not where chess has it. */
function isShuffled(fen: string): boolean {
  return [...(RIGHTS.exec(fen)?.[0] ?? '')].some((letter) => {
    const row = homeRank(fen, letter);
    const [anywhere, usual] = /k/i.test(letter) ? [/K.*R/, /^....K..R$/] : [/R.*K/, /^R...K...$/];
    return /[a-h]/i.test(letter) || (anywhere.test(row) && !usual.test(row));
  });
}

/** Gives the rights of outermost rooks by wing, as in `KQkq`, which is all that most variants read. */
function withWings(fen: string): string {
  return fen.replace(RIGHTS, (rights) =>
    rights.replace(/[a-h]/gi, (letter) => {
      const [row, file] = [homeRank(fen, letter), 'abcdefgh'.indexOf(letter.toLowerCase())];
      const [wing, outermost] =
        file > row.indexOf('K') ? ['K', row.lastIndexOf('R')] : ['Q', row.indexOf('R')];
      return file !== outermost ? letter : letter < 'a' ? wing : wing.toLowerCase();
    }),
  );
}

/** A game's id, and its tags without a Variant that other programs would refuse or misread. Export writes that anew. */
export function rulesOf(tags: Tags): { id: string; tags: Tags } {
  const { Variant = '', FEN } = tags;
  const named = idOf(Variant);
  const id = named === 'chess' && isShuffled(FEN ?? '') ? 'chess960' : named;
  if (!Object.hasOwn(SHARED_NAMES, id)) return { id, tags };
  const kept = { ...tags, ...(FEN && { FEN: withWings(FEN) }) };
  if (!SHARED_NAMES[id].includes(Variant.toLowerCase())) delete (kept as Tags).Variant;
  return { id, tags: kept };
}
