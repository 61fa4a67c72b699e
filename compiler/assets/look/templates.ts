/** A designer's SVG as the face of cards: `{name}` in its texts, and rectangles whose ids say what goes in them. */
import type { Art, ArtElement, Template } from '../../../ui/index.js';
import type { ScalarNode } from '../../1-parse/read/tree.js';
import { badImage } from '../../diagnostics/catalogue/look.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import type { Look } from './look.js';

const PARTS = ['title', 'cost', 'type', 'text', 'flavour'];
const COLOUR = /^(#[\da-f]{6}|var\(--(body|edge|ink|deep)\))$/;
const SHORT_COLOURS = new Map(Object.entries({ white: '#fff', black: '#000' }));

/** A scale and a shift, as `[sx, sy, dx, dy]`. It is missing under a turn or a skew. */
type Placement = readonly number[] | undefined;

function placed(outer: Placement, transform = ''): Placement {
  return [...transform.matchAll(/(\w+)\s*\(([^)]*)\)/g)].reduce((at, [, name, list]): Placement => {
    const n = list
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    const steps: Record<string, Placement> = {
      translate: [1, 1, n[0], n[1] ?? 0],
      scale: [n[0], n[1] ?? n[0], 0, 0],
      matrix: n[1] === 0 && n[2] === 0 ? [n[0], n[3], n[4], n[5]] : undefined,
    };
    const step = Object.hasOwn(steps, name) ? steps[name] : undefined;
    return at && step && [at[0] * step[0], at[1] * step[1], at[2] + at[0] * step[2], at[3] + at[1] * step[3]];
  }, outer);
}

function colourIn(written = ''): string | undefined {
  const text = SHORT_COLOURS.get(written) ?? written.toLowerCase();
  const long = /^#\w{3}$/.test(text) ? text.replace(/\w/g, '$&$&') : text;
  return COLOUR.test(long) ? long : undefined;
}

export function templateOf(
  { ctx }: Look,
  { text: path, span }: ScalarNode,
  art: Art,
  attributes: readonly string[],
): Template {
  const known = [...PARTS, ...attributes];
  const refuse = (reason: string, mend: string): void => void ctx.fail(badImage(path, reason, mend), span);
  const boxes: Template['boxes'][number][] = [];
  const [left, top, w, h] = art.viewBox;
  let [ground, hasText]: [string | undefined, boolean] = [undefined, false];
  const visit = (node: ArtElement | string, outer: Placement): void => {
    if (typeof node === 'string') {
      for (const [, name] of node.matchAll(/\{([^{}]+)\}/g)) {
        hasText = true;
        const nearest = didYouMean(name, known);
        if (!known.includes(name))
          refuse(
            `no card has the "${name}" that it asks for`,
            nearest ? `Write {${nearest}}.` : `Use one of: ${known.join(', ')}.`,
          );
      }
      return;
    }
    if (['defs', 'clipPath', 'mask', 'symbol'].includes(node.tag)) return;
    const { id = '', transform, fill, color } = node.attributes;
    const at = placed(outer, transform);
    for (const child of node.children) visit(child, at);
    if (node.tag !== 'rect') return;
    const isBox = id === 'art' || known.includes(id);
    if (!at) return isBox ? refuse(`its rectangle "${id}" is turned`, 'Keep it upright.') : undefined;
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key, i) => {
      const written = node.attributes[key] ?? '0';
      return (
        parseFloat(written) * (written.endsWith('%') ? [w, h][i % 2] / 100 : 1) * at[i % 2] +
        (i < 2 ? at[2 + i] : 0)
      );
    });
    const paint = colourIn(fill);
    if (isBox)
      boxes.push({
        name: id,
        x,
        y,
        width,
        height,
        ...(paint && { fill: paint }),
        ...(colourIn(color) && { ink: colourIn(color) }),
      });
    if (x <= left + w / 100 && y <= top + h / 100 && width >= w * 0.98 && height >= h * 0.98) ground = paint;
  };
  for (const element of art.elements) visit(element, [1, 1, 0, 0]);
  if (boxes.length === 0 && !hasText)
    refuse(
      'a template needs a place for what differs between cards',
      'Write {title} in a text of an SVG file, or give a rectangle the id "text" or "art".',
    );
  return { art, boxes, ...(ground !== undefined && { ground }) };
}
