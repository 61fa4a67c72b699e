import type { Colour, PaletteName } from './presentation.js';
import type { Theme, Tint } from './scene.js';

export const WHITE = '#ffffff';
export const BLACK = '#000000';
/** Cards, tiles and dice are the same in both themes, as real ones are. */
export const PAPER = '#fdfbf5';
export const PRINT = '#26282c';
export const PAPER_EDGE = '#9b978c';

export const NAMED_COLOURS: ReadonlyMap<string, Colour> = new Map(
  Object.entries({
    white: '#f8f5ec',
    black: '#2b2d31',
    red: '#c13a30',
    blue: '#2d66b1',
    green: '#2b7d4f',
    yellow: '#efc23a',
    purple: '#7a4ba0',
    orange: '#e5852b',
    brown: '#7d5433',
    grey: '#8d9096',
    pink: '#ea9bb4',
    teal: '#1f7f87',
    gold: '#d5a53a',
    ivory: '#f5ead0',
    water: '#4c9fd6',
  }),
);

/** The colours round the board. */
export interface Page {
  readonly background: Colour;
  readonly panel: Colour;
  readonly rule: Colour;
  readonly text: Colour;
  readonly muted: Colour;
  readonly accent: Colour;
}

export const PAGES: Readonly<Record<Theme, Page>> = {
  light: {
    background: '#faf9f6',
    panel: '#efece5',
    rule: '#cdc8bc',
    text: '#22242a',
    muted: '#5f6168',
    accent: '#1560bd',
  },
  dark: {
    background: '#17181b',
    panel: '#25272c',
    rule: '#484b53',
    text: '#ecebe7',
    muted: '#a9abb2',
    accent: '#7db4ff',
  },
};

/** Boards are mid-toned in both themes, so what is drawn on them keeps one colour. */
export const ON_BOARD = {
  accent: '#1560bd',
  last: '#f6d83b',
  heat: '#d7301f',
  alarm: '#ff1a0d',
  fog: '#2c2f36',
} as const;

export interface Surface {
  readonly light: Colour;
  readonly dark: Colour;
  /** Cells that are not chequered, and the ground under lines. */
  readonly plain: Colour;
  readonly line: Colour;
  readonly frame: Colour;
}

const SURFACES: Readonly<Record<PaletteName, Surface>> = {
  wood: { light: '#eed9b3', dark: '#b6895c', plain: '#e3c28a', line: '#5c4326', frame: '#cfa76c' },
  green: { light: '#e9ebd2', dark: '#6f9460', plain: '#4a9367', line: '#173f2a', frame: '#3d7f58' },
  blue: { light: '#dde6ee', dark: '#7f9db9', plain: '#3f74bd', line: '#1b3a66', frame: '#3f74bd' },
  slate: { light: '#d8dbdf', dark: '#8b939e', plain: '#b9c0c9', line: '#414853', frame: '#a2aab5' },
  sand: { light: '#f3ead3', dark: '#cdb98f', plain: '#eadcb9', line: '#6f6040', frame: '#d9c79d' },
  clay: { light: '#f0d5bd', dark: '#b9775a', plain: '#dba685', line: '#5e3320', frame: '#c88e6c' },
  paper: { light: '#f7f4ec', dark: '#cfcabd', plain: '#f1ede2', line: '#55565a', frame: '#e2ddcf' },
};

function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** `share` is how much of the second colour there is. */
export function mix(first: Colour, second: Colour, share: number): Colour {
  const other = channels(second);
  const mixed = channels(first).map((value, i) => Math.round(value + (other[i] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(colour: Colour): number {
  const [red, green, blue] = channels(colour).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio, with a plain gamma. */
export function contrast(first: Colour, second: Colour): number {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a / b, b / a);
}

export function legibleOn(colour: Colour): Colour {
  return contrast(colour, PRINT) > contrast(colour, PAPER) ? PRINT : PAPER;
}

export function tintOf(body: Colour): Tint {
  const isPale = legibleOn(body) === PRINT;
  const edge = mix(body, BLACK, isPale ? 0.78 : 0.6);
  return {
    body,
    edge,
    ink: isPale ? edge : mix(body, WHITE, 0.88),
    deep: isPale ? mix(body, BLACK, 0.5) : body,
  };
}

/** The colours of a table's cloth, for what lies in the middle of a game with no board. */
export function clothOf({ plain }: Surface): Page {
  const isDeep = contrast(plain, PAPER) > 3;
  const background = isDeep ? mix(plain, BLACK, 0.25) : plain;
  const text = legibleOn(background);
  const accent = isDeep ? ON_BOARD.last : ON_BOARD.accent;
  return {
    background,
    panel: mix(background, BLACK, 0.1),
    rule: mix(background, text, 0.45),
    text,
    muted: mix(text, background, 0.12),
    accent,
  };
}

export function surfaceOf(palette: PaletteName, theme: Theme): Surface {
  const { light, dark, plain, line, frame } = SURFACES[palette];
  const dim = (colour: Colour): Colour => mix(colour, PAGES.dark.background, theme === 'dark' ? 0.14 : 0);
  return { light: dim(light), dark: dim(dark), plain: dim(plain), line: dim(line), frame: dim(frame) };
}
