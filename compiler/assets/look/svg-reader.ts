/** Reads an SVG file into elements from a short list of harmless ones. Nothing else is passed on. */
import { SaxesParser } from 'saxes';
import type { Art, ArtElement } from '../../../ui/index.js';

/** Its message completes "The image cannot be used, because…". */
export class UnusableImage extends Error {}

const listOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const TAGS =
  listOf(`g path circle ellipse rect line polyline polygon text tspan defs use symbol linearGradient
  radialGradient stop clipPath mask`);
const REFUSED_TAGS = listOf('script foreignobject image iframe embed object');
const STYLES =
  listOf(`fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
  stroke-miterlimit stroke-dasharray stroke-dashoffset opacity clip-path clip-rule mask stop-color stop-opacity color
  font-size font-family font-weight font-style text-anchor display visibility paint-order`);
const GEOMETRY =
  listOf(`id href d x y dx dy x1 y1 x2 y2 cx cy r rx ry fx fy width height points transform offset viewBox
  gradientUnits gradientTransform spreadMethod clipPathUnits maskUnits`);
const DEEPEST = 64;
const MOST_ELEMENTS = 20_000;
/** A value calls no function but these, and `url` only for a part of the same file. */
const HARMLESS_CALL =
  /\b(?:matrix|translate|scale|rotate|skew[XY]|rgba?|hsla?)\(|\burl\(#[\w.:-]+\)|\bvar\(--(?:body|edge|ink|deep)\)/g;

interface Raw {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: (Raw | string)[];
}

function parse(text: string): Raw {
  const open: Raw[] = [{ tag: '', attributes: new Map(), children: [] }];
  const add = (child: Raw | string): void => void open[open.length - 1].children.push(child);
  const malformed = (): never => {
    throw new UnusableImage(`line ${parser.line} is not plain, well-formed XML`);
  };
  const parser = new SaxesParser();
  parser.on('error', malformed);
  // Entities of its own could make a small file vast.
  parser.on('doctype', (declaration) => declaration.includes('[') && malformed());
  parser.on('text', add);
  parser.on('cdata', add);
  parser.on('opentag', ({ name: tag, attributes }) => {
    const pairs = Object.entries(attributes).map(
      ([name, value]) => [name.replace(/^xlink:/, ''), value] as const,
    );
    const raw = { tag, attributes: new Map(pairs), children: [] };
    refuseActive(raw);
    add(raw);
    if (open.push(raw) > DEEPEST) throw new UnusableImage('it is nested too deeply');
  });
  parser.on('closetag', () => open.pop());
  parser.write(text.trimStart()).close();
  const root = open[0].children.find((child) => typeof child !== 'string');
  if (root?.tag !== 'svg') throw new UnusableImage('it is not a whole SVG document');
  return root;
}

function refuseActive({ tag, attributes }: Raw): void {
  if (REFUSED_TAGS.has(tag.toLowerCase().replace(/^.*:/, '')))
    throw new UnusableImage(`it has a <${tag}> element`);
  const handler = [...attributes.keys()].find((name) => /^on/i.test(name));
  if (handler) throw new UnusableImage(`it has the event handler ${handler}`);
  if (!/^#[\w.:-]+$/.test(attributes.get('href') ?? '#none'))
    throw new UnusableImage('it refers to another file');
}

function descendants(raw: Raw): Raw[] {
  return raw.children.flatMap((child) => (typeof child === 'string' ? [] : [child, ...descendants(child)]));
}

function declarations(text: string): [string, string][] {
  return text.split(';').flatMap((declaration): [string, string][] => {
    const [name, ...value] = declaration.split(':');
    return STYLES.has(name.trim()) ? [[name.trim(), value.join(':').trim()]] : [];
  });
}

/** The rules of a style sheet that select by one class, as drawing programs write them. */
function classStyles(root: Raw): Map<string, [string, string][]> {
  const sheet = descendants(root)
    .filter(({ tag }) => tag === 'style')
    .flatMap(({ children }) => children.filter((child) => typeof child === 'string'))
    .join('');
  if (sheet.includes('@import')) throw new UnusableImage('it refers to another file');
  const styles = new Map<string, [string, string][]>();
  for (const [selectors, body = ''] of sheet.split('}').map((rule) => rule.split('{')))
    for (const selector of selectors.split(',').map((text) => text.trim()))
      styles.set(selector, [...new Map([...(styles.get(selector) ?? []), ...declarations(body)])]);
  return styles;
}

function harmless(written: string): string {
  const value = written
    .replace(/url\(['"](#[\w.:-]+)['"]\)/g, 'url($1)')
    .replace(/var\((--\w+),[^()]{0,40}\)/g, 'var($1)');
  if (/[(\\]/.test(value.replace(HARMLESS_CALL, '')))
    throw new UnusableImage('it refers to another file, or uses a function that pictures may not');
  return value;
}

function kept(raw: Raw, classes: ReadonlyMap<string, [string, string][]>): ArtElement {
  const { tag, attributes, children } = raw;
  const given = [
    ...[...attributes].filter(([name]) => STYLES.has(name) || GEOMETRY.has(name)),
    ...(attributes.get('class') ?? '').split(/\s+/).flatMap((name) => classes.get(`.${name}`) ?? []),
    ...declarations(attributes.get('style') ?? ''),
  ];
  return {
    tag,
    attributes: Object.fromEntries(given.map(([name, value]) => [name, harmless(value)])),
    children: children.flatMap((child): (ArtElement | string)[] => {
      if (typeof child === 'string') return tag === 'text' || tag === 'tspan' ? [child] : [];
      return TAGS.has(child.tag) ? [kept(child, classes)] : [];
    }),
  };
}

function partsOf(element: ArtElement): ArtElement[] {
  return [element, ...element.children.flatMap((child) => (typeof child === 'string' ? [] : partsOf(child)))];
}

/** The parts that an element draws again, by `use`, `mask` or `clip-path`. */
function borrowedIds({ tag, attributes }: ArtElement): string[] {
  const references = [tag === 'use' && attributes.href, attributes.mask, attributes['clip-path']];
  return references.flatMap((reference) => /#([\w.:-]+)/.exec(reference || '')?.[1] ?? []);
}

/** Parts that borrow each other can double the drawing at each step, so it is counted as it would be drawn. */
function refuseOversize(root: ArtElement): void {
  const byId = new Map<string, ArtElement[]>();
  for (const part of partsOf(root))
    if (!byId.get(part.attributes.id)?.push(part)) byId.set(part.attributes.id, [part]);
  const waiting = [root];
  let count = 0;
  for (const element of waiting) {
    for (const part of partsOf(element)) {
      const borrowed = borrowedIds(part).flatMap((id) => byId.get(id) ?? []);
      if ((count += 1 + borrowed.length) > MOST_ELEMENTS)
        throw new UnusableImage('it draws too many elements');
      waiting.push(...borrowed);
    }
  }
}

function viewBoxOf({ attributes }: Raw): number[] {
  const size = ['width', 'height'].map((name) => parseFloat(attributes.get(name) ?? ''));
  const box = attributes
    .get('viewBox')
    ?.trim()
    .split(/[\s,]+/)
    .map(Number) ?? [0, 0, ...size];
  if (box.length !== 4 || !box.every(Number.isFinite) || box[2] <= 0 || box[3] <= 0)
    throw new UnusableImage('it has no viewBox, and no width and height');
  return box;
}

export function readSvg(text: string): Art {
  const root = parse(text);
  const whole = kept(root, classStyles(root));
  refuseOversize(whole);
  const { attributes, children } = whole;
  const inherited = Object.entries(attributes).filter(([name]) => STYLES.has(name));
  const emblem = parseFloat(root.attributes.get('data-emblem') ?? '');
  const lettering = root.attributes.get('data-lettering');
  return {
    viewBox: viewBoxOf(root),
    elements: [{ tag: 'g', attributes: Object.fromEntries(inherited), children }],
    ...(root.attributes.get('data-turns') === 'true' && { turns: true }),
    ...(Math.abs(emblem) < 1 && { emblem }),
    ...(lettering && /^(#[\da-f]{6}|var\(--(body|edge|ink|deep)\))$/.test(lettering) && { lettering }),
  };
}
