/** Problems with a deck's spreadsheet. */
import { LIMITS } from '../../limits.js';
import type { Problem } from '../diagnostic.js';
import { didYouMean } from '../suggest.js';
import { quote, quoteAll } from '../wording.js';

const leaveOut = (header: string): string =>
  `To leave the column out, write ${quote(`columns: { ${header}: none }`)} beside \`file\`.`;

function oneOf(name: string, names: readonly string[]): string {
  const nearest = didYouMean(name, names);
  return nearest === undefined ? `Write ${quoteAll(names, 'or')}.` : `Did you mean ${quote(nearest)}?`;
}

/** A deck's `file` is not a CSV, TSV or XLSX file. */
export const badSheetPath = (path: string): Problem => ({
  code: 'bad-sheet',
  message: `${quote(path)} is not a CSV, TSV or XLSX file.`,
  mend: 'Save or download the sheet in one of those formats, and give its path, such as `./cards.csv`.',
});

/** A sheet's content is not what its name says. */
export const unreadableSheet = (reason: string): Problem => ({
  code: 'bad-sheet',
  message: `This sheet cannot be read, since ${reason}.`,
  mend: 'Save it again as CSV or XLSX. Renaming a file does not change its format.',
});

/** A quoted cell of a CSV file never ends. */
export const unclosedQuote = (): Problem => ({
  code: 'bad-sheet',
  message: 'A cell in this row opens a double quote that is never closed.',
  mend: 'Close it, and write a quote inside a quoted cell twice.',
});

/** A workbook is past the [limits](limits.md). */
export const workbookTooLarge = (): Problem => ({
  code: 'bad-sheet',
  message: `This workbook unpacks to over ${LIMITS.workbookBytes / 2 ** 20} MiB, or spans over ${LIMITS.workbookCells} cells.`,
  mend: 'Copy the cards to a workbook of their own, or save their sheet as CSV.',
});

/** A sheet has more rows than a game has cards. */
export const tooManyRows = (): Problem => ({
  code: 'bad-sheet',
  message: `A sheet can list at most ${LIMITS.cards} cards.`,
  mend: 'Move the cards that this game does not use to another sheet.',
});

/** A sheet has no cards. */
export const noCards = (): Problem => ({
  code: 'bad-sheet',
  message: 'This sheet has no cards.',
  mend: 'Write a row of headers, such as `name, copies, cost`, and under it a row for each card.',
});

/** A workbook has no sheet of this name. */
export const unknownSheet = (name: string, names: readonly string[]): Problem => ({
  code: 'unknown-sheet',
  message: `This file has no sheet called ${quote(name)}.`,
  mend: names.length > 0 ? oneOf(name, names) : 'Only an XLSX file has several sheets. Remove `sheet`.',
});

/** Several sheets of a workbook could be the deck. */
export const severalSheets = (names: readonly string[]): Problem => ({
  code: 'unknown-sheet',
  message: `This workbook has several sheets: ${quoteAll(names, 'and')}.`,
  mend: `Name one beside \`file\`, as in ${quote(`sheet: ${names[0]}`)}.`,
});

/** `columns` is not a map. */
export const badColumns = (): Problem => ({
  code: 'bad-column',
  message: '`columns` must map headers to what they hold.',
  mend: 'Write, for example, `columns: { Price: cost, Artist: none }`.',
});

/** `columns` names a header that the sheet lacks. */
export const unknownColumn = (header: string, headers: readonly string[]): Problem => ({
  code: 'bad-column',
  message: `The sheet has no column headed ${quote(header)}.`,
  mend: oneOf(header, headers),
});

/** Two columns mean the same. */
export const repeatedColumn = (header: string, earlier: string, role: string): Problem => ({
  code: 'bad-column',
  message: `The columns ${quote(earlier)} and ${quote(header)} would both give a card's ${quote(role)}.`,
  mend: `Rename one. ${leaveOut(header)}`,
});

/** A header cannot be the name of an attribute. */
export const badHeader = (header: string): Problem => ({
  code: 'bad-column',
  message: `Rules could not read an attribute called ${quote(header)}.`,
  mend: `Give it another header that starts with a letter. ${leaveOut(header)}`,
});

/** A value lies in a column with no header. Just past the last header this is an error, and elsewhere a warning. */
export const noHeader = (text: string, column: string): Problem => ({
  code: 'no-header',
  message: `${quote(text)} lies in column ${column}, which has no header.`,
  mend: 'Give the column a header, such as `notes`. In a CSV file, put a cell that holds a comma in double quotes.',
});

/** Warns of a row with one cell, which is taken for a heading or a note. */
export const rowLeftOut = (text: string): Problem => ({
  code: 'row-left-out',
  message: `${quote(text)} stands alone in its row, and makes no card.`,
  mend: 'If it is a card, fill in its name and its copies. If it is a heading or a note, start it with `#`.',
});

/** A row has values and no name. */
export const namelessCard = (header: string): Problem => ({
  code: 'bad-cell',
  message: 'This row has no name for its card.',
  mend: `Write one with a letter or a digit under ${quote(header)}, or empty the row.`,
});

/** Two rows have one name. */
export const repeatedCard = (name: string): Problem => ({
  code: 'bad-cell',
  message: `Two rows make a card called ${quote(name)}.`,
  mend: 'Keep one row and count both under `copies`. For two cards with one title, tell them apart in a column `id`.',
});

/** A cell holds a formula or its error, and no value. */
export const formulaError = (text: string): Problem => ({
  code: 'bad-cell',
  message: `${quote(text)} is a spreadsheet's formula or error, and no value.`,
  mend: 'Mend the cell in the spreadsheet, and save it again.',
});

/** A cell in a column of numbers is no whole number. */
export const badNumber = (text: string, header: string, why?: 'fraction' | 'ambiguous'): Problem => ({
  code: 'bad-cell',
  message:
    why === 'ambiguous'
      ? `In ${quote(text)}, the mark may set off thousands or decimals.`
      : `${quote(text)} is not a whole number, as ${why ? "a card's numbers must be" : `the others under ${quote(header)} are`}.`,
  mend: `${
    {
      ambiguous: 'Write the number without it.',
      fraction: 'Count in smaller units.',
      other: 'Write a number, or leave it blank.',
    }[why ?? 'other']
  } ${leaveOut(header)}`,
});

/** A cell in a column of names is a number. */
export const numberAmongNames = (text: string, header: string): Problem => ({
  code: 'bad-cell',
  message: `${quote(text)} is a number, and most cells under ${quote(header)} are names.`,
  mend: `Make them all numbers or all names. ${leaveOut(header)}`,
});

/** The column of effects holds words for players. */
export const proseAsEffect = (header: string): Problem => ({
  code: 'bad-cell',
  message: `The column ${quote(header)} holds rules to run, such as \`deal(stock, hand[me], 2)\`, and this reads as words for players.`,
  mend: `Head the column \`text\`, or write ${quote(`columns: { ${header}: text }`)} beside \`file\`.`,
});

/** Cards with effects are not named by a column. */
export const effectNeedsName = (): Problem => ({
  code: 'bad-column',
  message: 'An effect belongs to a card by its name, and no column names these cards.',
  mend: 'Add a column `name`, and remove any `named` beside `file`.',
});
