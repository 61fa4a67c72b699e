import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Resvg, type RenderedImage } from '@resvg/resvg-js';
import { afterAll, describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { readSvg } from '../../../compiler/assets/look/svg-reader.js';
import { pieceScene, toSvg } from '../../../ui/scene/index.js';
import { presented } from '../../ui/scene/helpers.js';

const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${content}</svg>`;
const raster = (text: string): RenderedImage =>
  new Resvg(text, { font: { loadSystemFonts: false } }).render();

describe('reading SVG', () => {
  const doubling = Array.from(
    { length: 30 },
    (_, i) => `<g id="a${i + 1}"><use href="#a${i}"/><use href="#a${i}"/></g>`,
  );

  test.each([
    [svg('<script>1</script>'), 'a <script> element'],
    [svg('<g onLoad="1"/>'), 'event handler'],
    [svg('<foreignObject/>'), 'a <foreignObject> element'],
    [svg('<image href="other.png"/>'), '<image> element'],
    [svg('<use xlink:href="other.svg#a"/>'), 'another file'],
    [svg('<a href="&#106;avascript:1"/>'), 'another file'],
    [svg('<rect fill="url(other.svg#a)"/>'), 'another file'],
    [svg('<rect style="fill: u\\72l(other.svg#a)"/>'), 'another file'],
    [svg('<style>@import "other.css";</style>'), 'another file'],
    [`<!DOCTYPE svg [<!ENTITY a "b">]>${svg('')}`, 'well-formed'],
    [svg('\n<g>'), 'line 2 is not plain, well-formed XML'],
    [svg(doubling.join('')), 'too many elements'],
    [svg('<mask id="a"><rect mask="url(#a)"/></mask>'), 'too many elements'],
    [svg('<g>'.repeat(100)), 'nested too deeply'],
    ['<svg/>', 'no viewBox'],
  ])('refuses file %#', (text, reason) => expect(() => readSvg(text)).toThrow(reason));

  test("keeps shapes and plain styles, and drops a drawing program's notes and animation", () => {
    const { elements } = readSvg(
      `<?xml version="1.0"?><!-- made by hand -->${svg(
        '<style>.a{fill:red}</style><metadata><g/></metadata><rect class="a" width="3" tool:x="1" style="stroke:blue;cursor:help"><set attributeName="x"/></rect>',
      )}`,
    );
    expect(elements[0].children).toEqual([
      { tag: 'rect', attributes: { width: '3', fill: 'red', stroke: 'blue' }, children: [] },
    ]);
  });

  test('the bundled art is what docs/reference/look.md lists', () => {
    const folder = new URL('../../../specs/art/', import.meta.url);
    const page = readFileSync(new URL('../../../docs/reference/look.md', import.meta.url), 'utf8');
    const table = page.slice(page.indexOf('### Art'), page.indexOf('A name that ends'));
    const listed = Array.from(table.matchAll(/`([\w-]+)`/g), ([, name]) => `${name}.svg`);
    expect(listed.sort()).toEqual(readdirSync(folder).sort());
    for (const file of listed)
      expect(readSvg(readFileSync(new URL(file, folder), 'utf8')).viewBox).toEqual([0, 0, 100, 100]);
  });
});

describe("an author's files", () => {
  const root = mkdtempSync(join(tmpdir(), 'rulewright-images-'));
  const folder = join(root, 'game');
  const path = join(folder, 'game.yaml');
  const green = raster(svg('<rect width="10" height="10" fill="#00ff00"/>')).asPng();
  const vast = Buffer.from(green);
  vast.writeUInt32BE(50_000, 16);
  mkdirSync(join(folder, 'art'), { recursive: true });
  writeFileSync(join(root, 'outside.png'), green);
  symlinkSync(join(root, 'outside.png'), join(folder, 'link.png'));
  writeFileSync(join(folder, 'art/green.png'), green);
  writeFileSync(
    join(folder, 'art/tinted.svg'),
    svg('<rect width="10" height="10" fill="var(--body, #fff)"/>'),
  );
  writeFileSync(join(folder, 'vast.png'), vast);
  writeFileSync(join(folder, 'words.jpg'), 'no picture');
  afterAll(() => rmSync(root, { recursive: true }));
  const specWith = (art: string): string => `name: Own art
seats: 2
topology: { type: track, positions: 2 }
pieces: { mark: {} }
actions: { pass: {} }
look: { seats: [white, '#0000ff'], pieces: { mark: { art: ${art} } } }`;

  test("are drawn, in their seat's colour, and are watched", async () => {
    const { presentation, sources } = await presented(specWith('[art/green.png, ./art/tinted.svg]'), path);
    const middleOf = (owner: number): number[] => {
      const { pixels, width } = raster(toSvg(pieceScene(presentation, { kind: 'mark', owner })));
      const at = 4 * (width / 2) * (width + 1);
      return [...pixels.subarray(at, at + 3)];
    };
    expect([middleOf(0), middleOf(1)]).toEqual([
      [0, 255, 0],
      [0, 0, 255],
    ]);
    expect(sources).toContain(join(folder, 'art/green.png'));
  });

  test.each([
    ['../outside.png', 'image-outside-folder'],
    [join(root, 'outside.png'), 'image-outside-folder'],
    ['link.png', 'image-outside-folder'],
    ['missing.png', 'bad-image'],
    ['vast.png', 'bad-image'],
    ['words.jpg', 'bad-image'],
  ])('file %# is refused', async (art, code) => {
    const { reporter } = await analyse(specWith(art), { path });
    expect(reporter.diagnostics.map((diagnostic) => diagnostic.code)).toEqual([code]);
  });
});
