/** Writes any scene as SVG, with no style sheet, script or reference to another file. */
import { escaped } from '../text/markup.js';
import type { Point } from '../../runtime/index.js';
import { tinted } from './pieces.js';
import type { Art, ArtElement } from './presentation.js';
import type { Group, Item, Paint, Scene, SvgOptions, Text, Tint } from './scene.js';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** These have much the same widths, which `widthOf` assumes. */
const SANS = "Helvetica, Arial, 'Liberation Sans', Roboto, sans-serif";
const SERIF = "Georgia, 'Liberation Serif', 'Noto Serif CJK JP', 'Hiragino Mincho ProN', 'Yu Mincho', serif";
/** From the middle of a line down to its baseline. Renderers disagree about `dominant-baseline`. */
const BASELINE = 0.355;

const rounded = (value: number, places = 100): string => String(Math.round(value * places) / places + 0);
const pair = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;

/** The one way in which anything reaches the output. `content` is markup that has come through here. */
function element(tag: string, attributes: Attributes, content = ''): string {
  let text = `<${tag}`;
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined)
      text += ` ${name}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  return content === '' ? `${text}/>` : `${text}>${content}</${tag}>`;
}

function paintOf({ fill = 'none', stroke, width = 1, opacity, dashed }: Paint): Attributes {
  const dashes = dashed ? `${rounded(width * 2.4)} ${rounded(width * 2)}` : undefined;
  return { fill, stroke, 'stroke-width': stroke && width, 'stroke-dasharray': dashes, opacity };
}

/** FNV-1a. Ids are made from content, so that several pictures can share a page. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

const artFingerprints = new WeakMap<Art, string>();

function idOf(art: Art, { body }: Tint): string {
  const print = artFingerprints.get(art) ?? fingerprint(JSON.stringify(art));
  artFingerprints.set(art, print);
  return `art-${print}-${body.slice(1)}`;
}

function artMarkup(node: ArtElement | string, id: string, tint: Tint): string {
  if (typeof node === 'string') return escaped(node);
  const scoped = (name: string, value: string): string => {
    if (name === 'id') return `${id}-${value}`;
    if (name === 'href') return value.replace(/^#/, `#${id}-`);
    return tinted(value, tint).replaceAll('url(#', `url(#${id}-`);
  };
  const attributes = Object.entries(node.attributes).map(([name, value]): [string, string] => [
    name,
    scoped(name, value),
  ]);
  return element(
    node.tag,
    Object.fromEntries(attributes),
    node.children.map((child) => artMarkup(child, id, tint)).join(''),
  );
}

class Writer {
  readonly definitions = new Map<string, string>();

  constructor(private readonly isInteractive: boolean) {}

  items(items: readonly Item[], inSpot: boolean): string {
    return items.map((item) => this.item(item, inSpot)).join('');
  }

  private item(item: Item, inSpot: boolean): string {
    switch (item.type) {
      case 'group':
        return this.group(item, inSpot);
      case 'text':
        return this.text(item);
      case 'circle':
        return element('circle', { cx: item.at.x, cy: item.at.y, r: item.radius, ...paintOf(item) });
      case 'box': {
        const { at, w, h, radius } = item;
        return element('rect', {
          x: at.x - w / 2,
          y: at.y - h / 2,
          width: w,
          height: h,
          rx: radius,
          ...paintOf(item),
        });
      }
      case 'polygon':
      case 'line': {
        const tag = item.type === 'line' ? 'polyline' : 'polygon';
        return element(tag, { points: item.points.map(pair).join(' '), ...paintOf(item) });
      }
      case 'art':
        return this.art(item.art, item.at, item.size, item.tint);
    }
  }

  private text({ at, text, size, fill, anchor, bold, italic, serif, tail }: Text): string {
    const more = tail
      ? ` ${element('tspan', { fill: tail.fill, 'font-weight': 'bold' }, escaped(tail.text))}`
      : '';
    const style = {
      'text-anchor': anchor ?? 'middle',
      'font-weight': bold ? 'bold' : undefined,
      'font-style': italic ? 'italic' : undefined,
      'font-family': serif ? SERIF : undefined,
    };
    return element(
      'text',
      { x: at.x, y: at.y + size * BASELINE, 'font-size': size, fill, ...style, 'pointer-events': 'none' },
      escaped(text) + more,
    );
  }

  private art(art: Art, at: Point, size: number, tint: Tint): string {
    const id = idOf(art, tint);
    const [left, top, w, h] = art.viewBox;
    if (!this.definitions.has(id)) {
      const content = art.elements.map((node) => artMarkup(node, id, tint)).join('');
      this.definitions.set(
        id,
        element('g', { id, transform: `translate(${pair({ x: -left - w / 2, y: -top - h / 2 })})` }, content),
      );
    }
    return element('use', {
      href: `#${id}`,
      transform: `translate(${pair(at)}) scale(${rounded(size / Math.max(w, h), 1e5)})`,
    });
  }

  private group(
    { items, at, turn, scale = 1, opacity, data = {}, label, spot }: Group,
    inSpot: boolean,
  ): string {
    const content = this.items(items, inSpot || spot !== undefined);
    const transform = [
      at && (at.x !== 0 || at.y !== 0) ? `translate(${pair(at)})` : '',
      turn && turn % 360 !== 0 ? `rotate(${rounded(turn)})` : '',
      scale === 1 ? '' : `scale(${rounded(scale, 1e4)})`,
    ].filter((part) => part !== '');
    const isButton = this.isInteractive && spot !== undefined && !inSpot;
    const attributes = {
      transform: transform.join(' ') || undefined,
      opacity,
      'data-spot': spot?.id,
      ...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value])),
      ...(label !== undefined && !inSpot && { role: isButton ? 'button' : 'group', 'aria-label': label }),
      tabindex: isButton ? -1 : undefined,
    };
    return Object.values(attributes).every((value) => value === undefined)
      ? content
      : element('g', attributes, content);
  }
}

export function toSvg(scene: Scene, options: SvgOptions = {}): string {
  const { interactive = false, background = false, width: shown = scene.width } = options;
  const { width, height, label } = scene;
  const writer = new Writer(interactive);
  const body = writer.items(scene.items, false);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${pair({ x: width, y: height })}`,
    width: shown,
    height: Math.max(1, Math.round((height * shown) / width)),
    role: interactive ? 'group' : 'img',
    'aria-label': label,
    'font-family': SANS,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  };
  const ground = background ? element('rect', { width, height, fill: scene.background }) : '';
  return element(
    'svg',
    attributes,
    element('defs', {}, [...writer.definitions.values()].join('')) + ground + body,
  );
}
