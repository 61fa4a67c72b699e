/** Deck sheets and a saved object for Tabletop Simulator. */
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeCard, inRuns, toSvg, type Contents, type Kit, type Scene } from '../../ui/index.js';
import { checkOutput, writeOutput, type OutputKind, type Overwriting } from '../files.js';
import { signed } from '../pictures.js';
import type { Fonts } from './fonts.js';

/** A sheet is a grid of at most 10 by 7 in at most 4,096 pixels a side. Its last place is what a hidden card shows. */
const SHEET = { columns: 10, rows: 7, least: 2, pixels: 4096 };
const WIDEST_CARD = 744;
/** A card's id is its sheet's number and then two digits for its place. */
const IDS_A_SHEET = 100;
const TRANSFORM = {
  posX: 0,
  posY: 1,
  posZ: 0,
  rotX: 0,
  rotY: 180,
  rotZ: 180,
  scaleX: 1,
  scaleY: 1,
  scaleZ: 1,
};

function gridFor(count: number): { columns: number; rows: number } {
  const places = count + 1;
  const columns = Math.min(
    SHEET.columns,
    Math.max(SHEET.least, Math.ceil(Math.sqrt((places * SHEET.columns) / SHEET.rows))),
  );
  return { columns, rows: Math.max(SHEET.least, Math.ceil(places / columns)) };
}

/** Gives the paths that it wrote. */
export function writeTabletop(
  folder: string,
  {
    id,
    name,
    kit,
    cards,
    board,
  }: { id: string; name: string; kit: Kit; cards: Contents['cards']; board?: Scene },
  fonts: Fonts,
  options: Overwriting,
): string[] {
  const files: [path: string, kind: OutputKind, content: string][] = [];
  const addPicture = (file: string, scene: Scene, width: number, height: number): string => {
    const path = join(folder, `${id}-${file}.png`);
    // Each card takes a whole number of pixels, so that none shows its neighbour's edge.
    const size = ` width="${width}" height="${height}" preserveAspectRatio="none"`;
    files.push([
      path,
      'picture',
      toSvg(scene, { background: true }).replace(/ width="[\d.]+" height="[\d.]+"/, size),
    ]);
    return pathToFileURL(resolve(path)).href;
  };
  const { w, h } = kit.cardSize;
  const addSheet = (
    file: string,
    faces: Parameters<Kit['deckSheet']>[0],
    columns: number,
    rows: number,
  ): string => {
    const width = Math.floor(
      Math.min(WIDEST_CARD, SHEET.pixels / columns, (Math.floor(SHEET.pixels / rows) * w) / h),
    );
    return addPicture(
      file,
      kit.deckSheet(faces, columns, rows),
      columns * width,
      rows * Math.floor((width * h) / w),
    );
  };

  if (cards.length > 0) {
    const back = addSheet('back', [undefined], 1, 1);
    const dealt = inRuns(cards, SHEET.columns * SHEET.rows - 1).flatMap((run, i) => {
      const { columns, rows } = gridFor(run.length);
      const faces = Array.from({ length: columns * rows }, (_, place) => run.at(place)?.card);
      const face = addSheet(`cards-${i + 1}`, faces, columns, rows);
      const sheet = {
        FaceURL: face,
        BackURL: back,
        NumWidth: columns,
        NumHeight: rows,
        BackIsHidden: true,
        UniqueBack: false,
      };
      return run.flatMap(({ card, count }, place) =>
        Array.from({ length: count }, () => ({
          Name: 'Card',
          Transform: TRANSFORM,
          Nickname: card.title,
          Description: card.face ? describeCard(card) : '',
          CardID: (i + 1) * IDS_A_SHEET + place,
          CustomDeck: { [i + 1]: sheet },
        })),
      );
    });
    const sheets = Object.fromEntries(dealt.flatMap(({ CustomDeck }) => Object.entries(CustomDeck)));
    const deck = {
      Name: 'DeckCustom',
      Transform: TRANSFORM,
      Nickname: name,
      DeckIDs: dealt.map(({ CardID }) => CardID),
      CustomDeck: sheets,
      ContainedObjects: dealt,
    };
    const objects = [dealt.length > 1 ? deck : dealt[0]];
    files.push([
      join(folder, `${id}.json`),
      'tabletop',
      `${JSON.stringify({ Note: 'Made by Rulewright', SaveName: name, ObjectStates: objects }, null, 2)}\n`,
    ]);
  }
  if (board) {
    const scale = SHEET.pixels / 2 / Math.max(board.width, board.height);
    addPicture('board', board, Math.round(board.width * scale), Math.round(board.height * scale));
  }
  fonts.check(
    files.filter(([, kind]) => kind === 'picture').map(([, , svg]) => svg),
    true,
  );
  for (const [path, kind] of files) checkOutput(path, kind, options);
  for (const [path, kind, content] of files)
    writeOutput(path, kind, kind === 'picture' ? signed(fonts.png(content)) : content, options);
  return files.map(([path]) => path);
}
