/** The art that one game uses: bundled pictures by name, and the author's own files. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Art } from '../../ui/index.js';
import type { Context } from '../2-analyze/context.js';
import { packageRoot } from './catalogue.js';
import { unknownName } from '../diagnostics/catalogue/check.js';
import { badImage, imageOutside } from '../diagnostics/catalogue/look.js';
import { didYouMean } from '../diagnostics/suggest.js';
import { decodeText } from './text.js';
import type { ScalarNode } from '../1-parse/read/tree.js';
import { readRaster } from '../assets/look/raster-reader.js';
import { readSvg, UnusableImage } from '../assets/look/svg-reader.js';

const MOST_IMAGE_BYTES = 512 * 1024;
const IMAGE_FILE = /\.(svg|png|jpe?g)$/i;

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export class Gallery {
  /** The author's files, whether or not they exist yet. */
  readonly sources = new Set<string>();
  private readonly folder = join(packageRoot(), 'specs', 'art');
  private readonly names = readdirSync(this.folder).map((file) => file.replace(/\.svg$/, ''));
  private readonly wanted = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly files = new Map<string, { readonly key: string; readonly art: Art }>();

  constructor(private readonly ctx: Context) {}

  /** The key of the bundled picture that a name from the rules suggests, if there is one. */
  suggestedBy(name: string): string | undefined {
    const plain = name.toLowerCase().replaceAll('_', '-');
    const found = [plain, `${plain}s`].find((candidate) => this.names.includes(candidate));
    if (found) this.wanted.add(found);
    return found;
  }

  /** The bundled suit sign whose name starts with a letter. */
  suitOf(letter: string): string | undefined {
    const isSuit = (name: string): boolean => this.textOf(name).includes('data-suit="true"');
    const found = this.names.find((name) => name[0] === letter.toLowerCase() && isSuit(name));
    return found && this.suggestedBy(found);
  }

  /** The bundled art that stands for a kind of land, and that land's colour. */
  terrainOf(word: string): { art: string; ground: string } | undefined {
    for (const art of this.names) {
      const [, words, ground] = /data-terrain="([^"]*)" data-ground="([^"]*)"/.exec(this.textOf(art)) ?? [];
      if (words?.split(' ').includes(word.toLowerCase())) return { art, ground };
    }
    return undefined;
  }

  /** The colour of a bundled suit sign. */
  suitColour(name: string): string | undefined {
    const text = this.names.includes(name) ? this.textOf(name) : '';
    return text.includes('data-suit="true"') ? /data-lettering="(#\w{6})"/.exec(text)?.[1] : undefined;
  }

  /** What some bundled art calls its subject, as a court card does. */
  subjectOf(name: string): string | undefined {
    const key = name.toLowerCase();
    return this.names.includes(key) ? /data-name="(\w+)"/.exec(this.textOf(key))?.[1] : undefined;
  }

  /** The key of the art that a look asks for. It reports art that cannot be had. */
  named(node: ScalarNode | undefined): string | undefined {
    if (!node) return undefined;
    if (IMAGE_FILE.test(node.text)) return this.file(node);
    if (this.names.includes(node.text)) return this.suggestedBy(node.text);
    const known = 'the names in docs/reference/look.md, or the path of an SVG, PNG or JPEG file';
    this.ctx.fail(unknownName('art', node.text, didYouMean(node.text, this.names), known), node.span);
    return undefined;
  }

  /** Hands over art that is drawn in some other way, and so is left out of `art()`. */
  take(key: string): Art {
    this.taken.add(key);
    return [...this.files.values()].find((file) => file.key === key)?.art ?? readSvg(this.textOf(key));
  }

  /** All that has been asked for. */
  art(): Record<string, Art> {
    return Object.fromEntries([
      ...[...this.wanted].map((name): [string, Art] => [name, readSvg(this.textOf(name))]),
      ...[...this.files.values()]
        .filter(({ key }) => !this.taken.has(key))
        .map(({ key, art }): [string, Art] => [key, art]),
    ]);
  }

  private textOf(name: string): string {
    return readFileSync(join(this.folder, `${name}.svg`), 'utf8');
  }

  private file({ text, span }: ScalarNode): string | undefined {
    const folder = resolve(dirname(span.file.path));
    const path = resolve(folder, text);
    try {
      // The path is tested before it is touched, and again once links are followed.
      const isAllowed =
        isWithin(folder, path) &&
        this.sources.add(path) &&
        isWithin(realpathSync(folder), realpathSync(path));
      if (!isAllowed) this.ctx.fail(imageOutside(text), span);
      else if (!this.files.has(path))
        this.files.set(path, { key: `image ${this.files.size + 1}`, art: this.read(path) });
    } catch (error) {
      const isUnusable = error instanceof UnusableImage;
      const reason = isUnusable ? error.message : 'there is no such file that can be read';
      const mend = isUnusable
        ? 'Save it as a plain SVG, PNG or JPEG file of at most 512 KiB.'
        : "Give its path from the spec's folder.";
      this.ctx.fail(badImage(text, reason, mend), span);
    }
    return this.files.get(path)?.key;
  }

  private read(path: string): Art {
    const status = statSync(path);
    if (!status.isFile()) throw new UnusableImage('it is not a regular file');
    if (status.size > MOST_IMAGE_BYTES) throw new UnusableImage('it is too large');
    const bytes = readFileSync(path);
    return /\.svg$/i.test(path) ? readSvg(decodeText(bytes)) : readRaster(bytes);
  }
}
