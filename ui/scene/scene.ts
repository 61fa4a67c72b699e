/** A picture as plain data, and the settings that shape it. Lengths are pixels at the picture's natural size. */
import type { Event, Point, Seat } from '../../runtime/index.js';
import type { Art, Colour } from './presentation.js';

export type Theme = 'light' | 'dark';

/** Things in a picture, named as the arguments of actions name them. */
export interface Choice {
  readonly cells?: readonly string[];
  /** By face, or as `wolf@field[0]` for its copies in one zone. */
  readonly cards?: readonly string[];
  /** As `stock`, or `hand[0]` for one of several. */
  readonly zones?: readonly string[];
  /** Pieces in the hand of the viewer, or for a spectator of the seat to act. */
  readonly kinds?: readonly string[];
  /** Counters beside a seat, as `0:waiting`, `0:finished`, or the seat and a variable's name. */
  readonly trays?: readonly string[];
  /** The ends of a chain, as `line:first` and `line:last`. They are drawn only while they are marked. */
  readonly ends?: readonly string[];
  /** The viewer's own or shared dice, as `shown:2` for the one that a variable keeps under 2. */
  readonly dice?: readonly string[];
}

export interface SceneOptions {
  readonly theme?: Theme;
  /** The seat at the bottom. By default it is the viewer, or seat 0 for a spectator. */
  readonly bottom?: Seat;
  /** Turns the board half round from there. */
  readonly flip?: boolean;
  /** The viewer's events of the last round. They give the last move, and any dice that no variable keeps. */
  readonly events?: readonly Event[];
  /** Its events from its own last action up to that round. The cards that it received in them are still marked. */
  readonly earlierEvents?: readonly Event[];
  /** Cells to tint as the last move, in place of those that `events` give. */
  readonly lastMove?: readonly string[];
  /** On a board that grows, cells to draw even if they lie beyond the margin of the pieces. */
  readonly cells?: readonly string[];
  readonly selected?: Choice;
  readonly targets?: Choice;
  /** The piece that the chooser holds: a tile's facing or cells that have its shape as turned, and where it is about to lie. */
  readonly held?: {
    readonly kind?: string;
    readonly facing?: number;
    readonly shape?: readonly string[];
    readonly over?: readonly string[];
    /** Where a tile fits as it is turned. */
    readonly fitting?: readonly string[];
  };
  /** Numbers by cell, drawn as tints from 0 up to the greatest. */
  readonly heat?: { readonly [cell: string]: number };
  /** Words by cell, or `true` for every cell's name. */
  readonly labels?: true | { readonly [cell: string]: string };
  /** Draws the board alone, without coordinates, as for a gallery. A game with no board is drawn whole. */
  readonly bare?: boolean;
  /** The middle is stretched to reach it, so that the near seat keeps its place as the table empties. */
  readonly leastHeight?: number;
}

export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly width?: number;
  readonly opacity?: number;
  readonly dashed?: boolean;
}

/** The colours that art may ask for as `var(--body)` and so on. `deep` is legible on a pale ground. */
export interface Tint {
  readonly body: Colour;
  readonly edge: Colour;
  readonly ink: Colour;
  readonly deep: Colour;
}

/** Something that a player can point at. Its id is unique in the scene, and is the element's `data-spot`. */
export type Spot = { readonly id: string } &
  /** `holds` has the top card of each zone that lies on it, or the zone if that is empty. */
  (
    | { readonly type: 'cell'; readonly cell: string; readonly holds?: readonly Spot[] }
    | { readonly type: 'zone'; readonly zone: string }
    /** A face-down card has no `card`. */
    | { readonly type: 'card'; readonly zone: string; readonly index: number; readonly card?: string }
    | { readonly type: 'reserve'; readonly kind: string; readonly seat: Seat }
    | { readonly type: 'tray'; readonly tray: string }
    | { readonly type: 'end'; readonly end: string; readonly zone: string }
    | { readonly type: 'die'; readonly die: string }
  );

export interface Group {
  readonly type: 'group';
  readonly items: readonly Item[];
  /** Applied in this order from the outside: move, turn by degrees, scale. */
  readonly at?: Point;
  readonly turn?: number;
  readonly scale?: number;
  readonly opacity?: number;
  /** Written as `data-…` attributes. */
  readonly data?: { readonly [name: string]: string | number | undefined };
  /** Its accessible name. */
  readonly label?: string;
  /** A spot's group has its origin in the middle of what can be seen of it. */
  readonly spot?: Spot;
}

export interface Text {
  readonly type: 'text';
  /** `y` is the middle of the line. */
  readonly at: Point;
  readonly text: string;
  readonly size: number;
  readonly fill: Colour;
  readonly anchor?: 'start' | 'end';
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly serif?: boolean;
  /** Bold words that follow on the same line. */
  readonly tail?: { readonly text: string; readonly fill: Colour };
}

export type Item =
  | Group
  | Text
  | ({ readonly type: 'polygon' | 'line'; readonly points: readonly Point[] } & Paint)
  | ({ readonly type: 'circle'; readonly at: Point; readonly radius: number } & Paint)
  /** `at` is its middle. */
  | ({
      readonly type: 'box';
      readonly at: Point;
      readonly w: number;
      readonly h: number;
      readonly radius: number;
    } & Paint)
  /** Art, fitted into a square about `at`. */
  | {
      readonly type: 'art';
      readonly art: Art;
      readonly at: Point;
      readonly size: number;
      readonly tint: Tint;
    };

export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly label: string;
  /** The page colour that the scene was made for. */
  readonly background: Colour;
  readonly items: readonly Item[];
}

export interface SvgOptions {
  /** Makes each spot a labelled button that script can focus. Otherwise the picture is one labelled image. */
  readonly interactive?: boolean;
  /** Paints the page colour behind the scene. */
  readonly background?: boolean;
  /** The width to ask for, in place of the natural one. */
  readonly width?: number;
}
