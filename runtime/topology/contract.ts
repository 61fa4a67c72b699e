/** The one contract behind every board. Nothing above it asks which type a topology has. */

/** A cell, as its index in `Topology.cells`, and the heading in which a walk arrived there. */
export interface Pose {
  readonly cell: number;
  readonly heading: string;
}

/** Maps what is written for seat 0 to another seat. */
export interface Frame {
  /** It gives `NO_CELL` where a lopsided board has no counterpart. */
  readonly cell: (cell: number) => number;
  readonly heading: (heading: string) => string;
}

export type FrameKind = 'mirror' | 'rotate';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How to draw the board, in units of about one cell, with y growing downwards. */
export interface Layout {
  /** By cell. A cell with no outline is a point on the lines. */
  readonly cells: readonly { readonly centre: Point; readonly outline?: readonly Point[] }[];
  readonly lines: readonly (readonly Point[])[];
}

export interface Topology {
  /** The names of the cells. */
  readonly cells: readonly string[];
  /** The cells as a board picture or a position string lists them: rows from the top, with null for a hole. */
  readonly rows: readonly (readonly (number | null)[])[];
  /** The headings that have names of their own. */
  readonly directions: readonly string[];
  /** The headings that a path turns through, in clockwise order. */
  readonly compass: readonly string[];
  /** Named groups of headings. `adjacent` says which cells are neighbours, and `all` which lines there are. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  /** Named groups as seat 0 sees them, such as `forward`. Each seat's frame maps them. */
  readonly relativeGroups: Readonly<Record<string, readonly string[]>>;
  /** Where one step leads: nowhere at an edge, and to several poses at a fork. `rail` steps may take arcs. */
  step(cell: number, heading: string, rail: boolean): readonly Pose[];
  /** The heading that undoes a step. */
  reverse(heading: string): string;
  /** The headings of a leap of `a` steps one way and `b` across, if the board has such leaps. */
  leap?(a: number, b: number): readonly string[];
  /** The frame that a spec gets when it names none. */
  readonly defaultFrame: FrameKind;
  frame(seat: number, seatCount: number, kind: FrameKind): Frame;
  /** Built-in sets of cells, as seat 0 sees them. */
  readonly regions: Readonly<Record<string, readonly number[]>>;
  /** Built-in single cells, as seat 0 sees them. */
  readonly landmarks: Readonly<Record<string, number>>;
  /** Numbers by cell, such as `rank` and `file`. */
  readonly coordinates: Readonly<Record<string, readonly number[]>>;
  readonly layout: Layout;
  /**
   * Makes it a board with no edge. Its cells are then only a patch round the origin, each named `x,y` by whole numbers.
   * Steps, frames, coordinates and the layout go on beyond it as they do at `0,0`, `1,0` and `0,1`.
   */
  readonly grows?: {
    /** The headings that lead to the cells which touch a cell. */
    readonly touching: readonly string[];
    /** How many such steps `cells` reaches beyond the pieces. */
    readonly margin: number;
  };
}

export interface TopologyType<Config = never> {
  /** Builds a board from a configuration that has passed `schema`. It may throw to refuse one. */
  readonly factory: (config: Config) => Topology;
  /** A JSON Schema of the configuration, or the short form `{ type: name, required: [...] }`. */
  readonly schema: Readonly<Record<string, unknown>>;
}

export const MAX_CELLS = 4096;
export const NO_CELL = -1;
export const SAME_FRAME: Frame = { cell: (cell) => cell, heading: (heading) => heading };
