/** Text beyond a PDF's built-in fonts. resvg shapes it with the installed fonts, and draws it as outlines. */
import { statSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { codePoint, escaped } from '../../ui/index.js';
import { Failure, usageProblem } from '../failure.js';

/** What Windows-1252 lacks, which is all that the built-in fonts have. */
const BEYOND_BUILT_IN = /[^\n -~\u00a0-\u00ff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/gu;
const UNSEEN = /[\p{C}\p{Z}\p{Variation_Selector}]/u;
/** No font has a glyph for it, so it is drawn as any missing character is. */
const NONCHARACTER = '\ufdd0';
const MOST_NAMED = 5;

export class Fonts {
  constructor(private readonly files: readonly string[] = []) {
    const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
    if (missing !== undefined)
      throw new Failure(
        usageProblem(`There is no font file ${missing}.`, 'Give the path of a TTF or OTF file.'),
      );
  }

  /** Throws if any character would be printed as an empty box. */
  check(pictures: readonly string[], withLatin = false): void {
    const text = pictures.map((svg) => svg.replace(/<[^>]*>/g, '')).join('');
    const beyond = [...new Set(text.match(BEYOND_BUILT_IN))].filter((character) => !UNSEEN.test(character));
    if (beyond.length === 0 && !withLatin) return;
    const characters = [NONCHARACTER, 'a', ...beyond];
    const texts = characters.map(
      (character, i) =>
        `<g id="c${i}" opacity=".5"><text y="50" font-size="40">${escaped(character)}</text></g>`,
    );
    const drawn = this.read(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99" font-family="Helvetica, Arial, 'Liberation Sans', Roboto, sans-serif">${texts.join('')}</svg>`,
    ).toString();
    const outlines = new Map(
      drawn
        .split('<g id="c')
        .slice(1)
        .map((part) => [parseInt(part), / d="([^"]*)"/.exec(part)?.[1]]),
    );
    const missing = characters.filter(
      (_, i) => i > 0 && [undefined, outlines.get(0)].includes(outlines.get(i)),
    );
    if (missing.length === 0) return;
    const named = missing.slice(0, MOST_NAMED).map((character) => `${character} (U+${codePoint(character)})`);
    throw new Failure({
      code: 'missing-font',
      message: `No installed font has an outline for ${named.join(', ')}${missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : ''}.`,
      mend: 'Install a font for that script, such as one of the Noto family, or name its file with --font. For an emoji, use an icon.',
    });
  }

  /** A page that the built-in fonts can set keeps its text as text. */
  outlined(svg: string): string {
    return svg.replace(/<[^>]*>/g, '').search(BEYOND_BUILT_IN) < 0 ? svg : this.read(svg).toString();
  }

  png(svg: string): Buffer {
    return this.read(svg).render().asPng();
  }

  private read(svg: string): Resvg {
    return new Resvg(svg, { font: { loadSystemFonts: true, fontFiles: [...this.files] }, logLevel: 'off' });
  }
}
