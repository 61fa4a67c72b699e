/** All that drawing needs to know of a game, as plain JSON. The compiler makes it, and no rule is called after that. */
import type { Point, ShownInfo, ValueType } from '../../runtime/index.js';
import type { TableLine } from '../narration/voice.js';

/** `#rrggbb`. */
export type Colour = string;

export const PALETTES = ['wood', 'green', 'blue', 'slate', 'sand', 'clay', 'paper'] as const;
export type PaletteName = (typeof PALETTES)[number];

/** An SVG element that has passed the compiler's list of harmless ones. */
export interface ArtElement {
  readonly tag: string;
  readonly attributes: { readonly [name: string]: string };
  readonly children: readonly (ArtElement | string)[];
}

export interface Art {
  /** Left, top, width and height. */
  readonly viewBox: readonly number[];
  readonly elements: readonly ArtElement[];
  /** It turns to face the way its owner plays. */
  readonly turns?: boolean;
  /** The colour of text written on it, which may be one of the `var(--…)` slots. */
  readonly lettering?: string;
  /** If it has a plain patch where a seat's emblem fits, how far below its middle that is, as a share of its size. */
  readonly emblem?: number;
}

export type CellShape = 'tile' | 'hole' | 'bowl' | 'spike' | 'point' | 'edge' | 'corner';

export interface CellPlan {
  readonly name: string;
  /** What players call it, if not its name. */
  readonly title?: string;
  /** Where pieces stand on it. */
  readonly centre: Point;
  readonly outline?: readonly Point[];
  /** An edge's course, from one end to the other. */
  readonly line?: readonly Point[];
  /** `absent` cells have no place in the look's layout. */
  readonly shape: CellShape | 'absent';
  /** From 0, the darkest, to 1. Set on a chequered board. */
  readonly shade?: number;
  /** In the level that is drawn, it is only scenery. */
  readonly isWall?: boolean;
}

/** Cells are indices into `Presentation.cells`. */
export interface Mark {
  readonly name: string;
  readonly cells: readonly number[];
  readonly lines: readonly (readonly number[])[];
  readonly area: readonly number[];
  /** One for all the cells, or one each. */
  readonly texts: readonly string[];
  /** Each has a value for each cell. The first is written under the text. */
  readonly figures: readonly { readonly label: string; readonly values: readonly (number | null)[] }[];
  readonly fill?: Colour;
  readonly edge?: Colour;
  readonly colour?: Colour;
  readonly art?: string;
  readonly size: number;
}

/** What depends on how many play. */
export interface Seating {
  /** By seat: degrees clockwise from seat 0, which sits at the bottom. */
  readonly facing: readonly number[];
  /** By name, then by seat: cell names. */
  readonly regions: { readonly [name: string]: readonly (readonly string[])[] };
  readonly routes: { readonly [name: string]: readonly (readonly string[])[] };
  readonly marks: readonly Mark[];
  /** By seat and kind, the pieces at the start, in a game where those that are missing have been captured. */
  readonly armies?: readonly { readonly [kind: string]: number }[];
}

/** `art` and `text` hold one entry for all seats, or one each. Art is a key of `Presentation.art`. */
export interface PieceFace {
  readonly art?: readonly string[];
  readonly text?: readonly string[];
  readonly colour?: Colour;
  readonly ink?: Colour;
}

export interface TilePlan {
  /** Clockwise from the top, each with its features. */
  readonly sides: readonly (readonly string[])[];
  readonly middle?: string;
  /** It belongs to whoever lays it, and bears their counter. */
  readonly isOwned: boolean;
}

export interface FeaturePlan {
  readonly style: 'ground' | 'area' | 'line';
  readonly colour: Colour;
  /** For one that lies in the middle of a tile. */
  readonly art?: string;
}

export interface TilesPlan {
  /** Degrees clockwise from the top to the middle of the first side. */
  readonly firstAngle: number;
  /** The colour of a tile that has no ground among its features. */
  readonly ground: Colour;
  /** By sort. */
  readonly features: { readonly [sort: string]: FeaturePlan };
  /** The art of a marker. */
  readonly marker?: string;
}

export interface PiecePlan extends PieceFace {
  readonly kind: string;
  readonly tile?: TilePlan;
  readonly base?: string;
  readonly size: number;
  readonly count?: string;
  /** The sites that it covers as it was drawn, somewhere on the board. */
  readonly shape?: readonly Pick<CellPlan, 'centre' | 'outline' | 'line'>[];
  readonly when: readonly (PieceFace & { readonly field: string })[];
}

export const VARIABLE_STYLES = [
  'seeds',
  'stack',
  'figure',
  'owner',
  'counter',
  'reserve',
  'piece',
  'dice',
  'pool',
  'terrain',
  'token',
  'text',
  'none',
] as const;
export type VariableStyle = (typeof VARIABLE_STYLES)[number];

/** How one value of a variable looks as terrain. It has art or text. */
export interface TerrainFace {
  readonly value: string;
  readonly colour: Colour;
  readonly art?: string;
  readonly text?: string;
}

export interface VariablePlan {
  readonly name: string;
  readonly label: string;
  readonly style: VariableStyle;
  /** For a set, the type of its members. */
  readonly type: string;
  readonly isSet: boolean;
  /** What it is kept per: `seat`, `cell`, `kind` and so on, or `key` for keys of its own. */
  readonly axes: readonly string[];
  readonly art?: string;
  readonly die?: string;
  readonly route?: string;
  readonly first: number;
  readonly faces?: readonly TerrainFace[];
  /** It is kept per edge. */
  readonly isOnEdges?: boolean;
}

export interface DiePlan {
  readonly name: string;
  readonly faces: readonly number[];
  /** Set if it is drawn as two-sided lots. */
  readonly lots?: {
    readonly count: number;
    readonly art: readonly string[];
    readonly up: { readonly [value: string]: number };
  };
}

export const ZONE_STYLES = ['fan', 'pile', 'piles', 'row', 'column', 'chain', 'trick', 'none'] as const;
export type ZoneStyle = (typeof ZONE_STYLES)[number];

export interface ZonePlan {
  readonly name: string;
  readonly label: string;
  readonly style: ZoneStyle;
  readonly perSeat: boolean;
  readonly perCell: boolean;
  /** It has a pile for each name or sort of card, of which a game may use few. Only those with cards are drawn. */
  readonly isMarket?: boolean;
  readonly small: boolean;
  /** For a trick, the variable that holds the seat that led. */
  readonly ledBy?: string;
  readonly row: number;
}

export type CardShape = 'card' | 'tile' | 'domino';

/** What a card shows that has more to it than a rank and a suit. Texts may hold `{icon}` and `**bold**`. */
export interface FacePlan {
  readonly title: string;
  readonly colour: Colour;
  readonly cost?: string;
  readonly type?: string;
  readonly text?: string;
  readonly flavour?: string;
  readonly art?: string;
  readonly figures: readonly { readonly name: string; readonly label: string; readonly value: string }[];
  /** A key of `Presentation.templates`, and what fills it in. */
  readonly template?: string;
  readonly values?: { readonly [name: string]: string };
}

export interface Icon {
  readonly art: string;
  readonly colour?: Colour;
}

/** Its colours may be `var(--…)` slots. */
export interface Template {
  readonly art: Art;
  /** Where the art or a value goes, in the units of the view box. */
  readonly boxes: readonly {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly fill?: string;
    readonly ink?: string;
  }[];
  /** The fill of a rectangle that covers the card. */
  readonly ground?: string;
}

/** A variable that is kept per card. */
export interface CardStatePlan {
  readonly name: string;
  readonly label: string;
  readonly type: string;
  readonly style: 'badge' | 'turned' | 'tucked' | 'none';
}

export interface MaskPlan {
  /** How a piece looks to those who do not know its kind. */
  readonly back: PiecePlan;
  /** The names of the two fields and of the variable that masked kinds bring. */
  readonly unmasked: string;
  readonly ruledOut: string;
  readonly fallen: string;
}

export interface CardPlan {
  readonly name: string;
  /** What players call it, such as `nine of spades`. */
  readonly title: string;
  /** Its index. A card without one is known by its caption alone. */
  readonly text: string;
  readonly caption?: string;
  readonly art?: string;
  /** A picture for the middle, in place of pips. */
  readonly figure?: string;
  readonly colour?: Colour;
  /** How often the art is repeated. A domino has two numbers. */
  readonly pips: readonly number[];
  /** Drawn in place of the index and the pips. */
  readonly face?: FacePlan;
}

/** Where a piece of seat 0 can go from one cell. Cells go by name. */
export interface MoveDiagram {
  readonly kind: string;
  readonly from: string;
  /** The other pieces on the board, which it needs to jump or hop over. */
  readonly screens: readonly { readonly cell: string; readonly owner: number }[];
  readonly screenKind: string;
  readonly moves: readonly string[];
  readonly captures: readonly string[];
  /** The diagram in words. */
  readonly caption: string;
}

export interface ArgumentPlan {
  readonly name: string;
  readonly type: ValueType;
  readonly isSubset: boolean;
  /** Where its cards are taken from, if that is known and cards have copies. */
  readonly zones?: readonly { readonly name: string; readonly isOthers?: boolean }[];
  /** It names a card by its zone and place. */
  readonly byPlace?: true;
  /** It is the cells that a piece with a shape covers. */
  readonly isPlacement?: true;
  /** It is a number of pieces from the top of a stack. */
  readonly countsPieces?: true;
  /** It is the facing of a tile: of this kind, or of the kind that an argument or a variable holds. */
  readonly facingOf?: { readonly kind?: string; readonly argument?: string; readonly variable?: string };
  /** It is a feature of a tile. */
  readonly isFeature?: true;
  /** An action has it only while another would otherwise look the same. */
  readonly tellsApart?: 'via' | 'ray' | 'rule';
}

export interface ActionPlan {
  readonly name: string;
  /** Those of every rule of that name. */
  readonly args: readonly ArgumentPlan[];
  /** What the look says of its gesture: a zone or cell each, and a variable. Null rules out a derived one. */
  readonly from?: string | null;
  readonly to?: string | null;
  readonly dice?: string | null;
}

export interface Presentation {
  readonly name: string;
  readonly palette: PaletteName;
  readonly cells: readonly CellPlan[];
  readonly lines: readonly (readonly Point[])[];
  /** If the board grows, `cells` are a patch of it, from which each picture lays out its own. */
  readonly growth?: {
    /** The x and y of the way to each cell within the margin, end to end. */
    readonly margin: readonly number[];
    readonly shape: CellShape;
    /** The ways to the cells that a line joins a cell to. */
    readonly lines: readonly (readonly number[])[];
    readonly isLaidOut?: true;
  };
  /** `cells` has a character for each cell: `.` in play, `#` a wall, and a space outside. `sets` are those of the legend. */
  readonly levels?: readonly {
    readonly label: string;
    readonly cells: string;
    readonly marks: readonly Mark[];
    readonly sets: { readonly [name: string]: readonly number[] };
  }[];
  /** The one that `cells` has been cut down to. */
  readonly level?: Omit<NonNullable<Presentation['levels']>[number], 'cells' | 'marks'>;
  readonly hasCoordinates: boolean;
  /** The look's own words for the letters and numbers in the cells' names, and the margins that bear them. */
  readonly lettering?: {
    readonly words: { readonly [part: string]: string };
    readonly atTop: boolean;
    readonly atRight: boolean;
  };
  /** The cells are deep, and run round an empty middle. */
  readonly isRing: boolean;
  readonly isAnticlockwise: boolean;
  /** `seat` turns the board to face a seat or when flipped, and `flip` only when flipped. */
  readonly turning: 'seat' | 'flip' | 'never';
  readonly seats: readonly { readonly name: string; readonly colour: Colour }[];
  /** By number of seats. */
  readonly seatings: { readonly [count: number]: Seating };
  readonly pieces: readonly PiecePlan[];
  readonly tiles?: TilesPlan;
  /** The field that joins the sites of a piece with a shape. */
  readonly anchorField?: string;
  readonly masks?: MaskPlan;
  readonly variables: readonly VariablePlan[];
  readonly dice: readonly DiePlan[];
  readonly zones: readonly ZonePlan[];
  readonly cardShape: CardShape;
  readonly cards: readonly CardPlan[];
  readonly icons?: { readonly [name: string]: Icon };
  readonly templates?: { readonly [name: string]: Template };
  /** With `isWhole` the art covers the card. */
  readonly back?: {
    readonly colour: Colour;
    readonly art?: string;
    readonly text?: string;
    readonly isWhole?: boolean;
  };
  readonly cardState?: readonly CardStatePlan[];
  readonly actions: readonly ActionPlan[];
  readonly wordings: readonly TableLine[];
  readonly shown: readonly ShownInfo[];
  readonly hasScore: boolean;
  readonly art: { readonly [name: string]: Art };
  /** The key of the art for a plain counter. */
  readonly counter: string;
  readonly diagrams: readonly MoveDiagram[];
}
