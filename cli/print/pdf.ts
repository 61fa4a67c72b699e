/** Writes pages as a PDF, with a record of its cards that a later `--since` reads. */
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { toSvg, type Scene } from '../../ui/index.js';
import type { Fonts } from './fonts.js';

/** By a card's name, a hash of how it looks and how many there are. */
export type CardRecord = Readonly<Record<string, readonly [look: string, count: number]>>;

const POINTS_A_MILLIMETRE = 72 / 25.4;
const RECORD = /\/RulewrightCards \(([\w+/=]*)\)/;

function builtInFont(family: string, bold: boolean, italic: boolean): string {
  if (/^\W*(georgia|times|serif)/i.test(family))
    return `Times-${`${bold ? 'Bold' : ''}${italic ? 'Italic' : ''}` || 'Roman'}`;
  return `Helvetica${bold || italic ? '-' : ''}${bold ? 'Bold' : ''}${italic ? 'Oblique' : ''}`;
}

export async function pdfOf(
  pages: readonly Scene[],
  title: string,
  record: CardRecord,
  fonts: Fonts,
): Promise<Buffer> {
  const pictures = pages.map((page) => toSvg(page));
  fonts.check(pictures);
  const pdf = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.6',
    info: { Title: title, Creator: 'Rulewright' },
  });
  // As the first object it also marks the file as one that `print` may replace.
  pdf
    .ref({ RulewrightCards: new String(Buffer.from(JSON.stringify(record)).toString('base64')) })
    .end(undefined);
  const { _root: catalogue } = pdf as unknown as { _root: { data: Record<string, unknown> } };
  catalogue.data.ViewerPreferences = pdf.ref({ PrintScaling: 'None' });
  pages.forEach((page, i) => {
    const [width, height] = [page.width, page.height].map((length) => length * POINTS_A_MILLIMETRE);
    // The picture's own size would round the page's.
    const svg = fonts.outlined(
      pictures[i].replace(
        / width="[\d.]+" height="[\d.]+"/,
        ` width="${page.width}" height="${page.height}"`,
      ),
    );
    pdf.addPage({ size: [width, height], margin: 0 });
    drawSvg(
      pdf,
      svg.replace(/<svg[^>]*>/, (tag) => tag.replace(/ (width|height)="[^"]*"/g, '')),
      0,
      0,
      {
        width,
        height,
        assumePt: true,
        fontCallback: builtInFont,
        warningCallback: () => undefined,
      },
    );
  });
  pdf.end();
  return buffer(pdf);
}

export function recordIn(pdf: Buffer): CardRecord | undefined {
  const written = RECORD.exec(pdf.toString('latin1'))?.[1];
  try {
    const record = JSON.parse(Buffer.from(written ?? '', 'base64').toString()) as CardRecord;
    return Object.values(record).every(([look, count]) => typeof look === 'string' && Number.isInteger(count))
      ? record
      : undefined;
  } catch {
    return undefined;
  }
}
