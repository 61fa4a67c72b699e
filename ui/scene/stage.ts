import type { Data, Seat, View } from '../../runtime/index.js';
import { playerName } from '../narration/english.js';
import { NAMED_COLOURS, PAGES, surfaceOf, type Page, type Surface } from './colours.js';
import { isHidden, isList, leavesOf, own, type Leaf } from './data.js';
import type { Art, Colour, Presentation, Seating, VariablePlan, VariableStyle } from './presentation.js';
import type { Choice, SceneOptions } from './scene.js';
import { spoken } from './text.js';
import { atLevel } from './levels.js';
import { grown } from './growth.js';

/** The parts of a view that are drawn. */
export type Sight = Pick<
  View,
  'viewer' | 'names' | 'turn' | 'waiting' | 'board' | 'variables' | 'zones' | 'outcome' | 'teams' | 'shown'
> &
  Partial<Pick<View, 'clues' | 'phase' | 'options' | 'question' | 'cardFields'>>;

/** A variable's value with the seat, the cell and the other keys that it is kept under. */
export interface Reading {
  readonly plan: VariablePlan;
  readonly seat?: Seat;
  readonly cell?: string;
  readonly keys: readonly string[];
  readonly value: Leaf['value'];
}

export type Status = 'selected' | 'target' | undefined;

const NEUTRAL = NAMED_COLOURS.get('grey') as Colour;
const NO_SEATING: Seating = { facing: [], regions: {}, routes: {}, marks: [] };

/** What every part of one picture is drawn from. */
export class Stage {
  readonly presentation: Presentation;
  readonly page: Page;
  readonly surface: Surface;
  readonly seating: Seating;
  readonly bottom: Seat;
  /** Degrees by which the board is turned. */
  readonly turn: number;
  readonly readings: readonly Reading[];

  constructor(
    presentation: Presentation,
    readonly view: Sight,
    readonly options: SceneOptions,
    page?: Page,
  ) {
    const { theme = 'light', flip } = options;
    const { turning, seatings, palette, variables } = (this.presentation = grown(
      atLevel(presentation, view),
      view,
      options,
    ));
    this.page = page ?? PAGES[theme];
    this.surface = surfaceOf(palette, theme);
    this.seating = seatings[view.names.length] ?? NO_SEATING;
    const seat = options.bottom ?? (typeof view.viewer === 'number' ? view.viewer : 0);
    const count = view.names.length;
    this.bottom = (seat + (flip ? Math.floor(count / 2) : 0)) % count;
    this.turn = (turning === 'seat' ? -this.facing(seat) : 0) + (flip && turning !== 'never' ? 180 : 0);
    this.readings = variables.filter(({ style }) => style !== 'none').flatMap((plan) => this.read(plan));
  }

  /** The seat whose choices are marked. */
  get chooser(): Seat {
    return typeof this.view.viewer === 'number' ? this.view.viewer : this.view.turn;
  }

  /** How many places clockwise from the bottom a seat sits. */
  placeOf(seat: Seat): number {
    const count = this.view.names.length;
    const ahead = (seat - this.bottom + count) % count;
    return this.presentation.isAnticlockwise ? (count - ahead) % count : ahead;
  }

  facing(seat: Seat | null): number {
    return (seat !== null && this.seating.facing[seat]) || 0;
  }

  /** How a seat holds a tile that it has yet to lay. */
  facingOf(kind: string, seat: Seat): number {
    const { held } = this.options;
    return held?.kind === kind && seat === this.chooser ? (held.facing ?? 0) : 0;
  }

  colourOf(seat: Seat | null | undefined): Colour {
    return (typeof seat === 'number' && this.presentation.seats[seat]?.colour) || NEUTRAL;
  }

  nameOf(seat: Seat): string {
    return playerName(this.view.names[seat] ?? '', this.presentation.seats[seat]?.name);
  }

  art(key: string | undefined): Art {
    const { art, counter } = this.presentation;
    return own(art, key ?? counter) ?? art[counter];
  }

  styled(...styles: readonly VariableStyle[]): Reading[] {
    return this.readings.filter(({ plan }) => styles.includes(plan.style));
  }

  /** Whether a thing is selected or is a target. */
  status(sort: keyof Choice, name: string | undefined): Status {
    if (name === undefined) return undefined;
    if (this.options.selected?.[sort]?.includes(name)) return 'selected';
    return this.options.targets?.[sort]?.includes(name) ? 'target' : undefined;
  }

  valueText(type: string, value: Data): string {
    if (isHidden(value)) return '?';
    if (isList(value)) return value.map((member) => this.valueText(type, member)).join(', ');
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number') return type === 'seat' ? this.nameOf(value) : String(value);
    if (typeof value !== 'string') return '';
    const { cards, cells } = this.presentation;
    const titled = type === 'card' ? cards : type === 'cell' ? cells : [];
    return titled.find(({ name }) => name === value)?.title ?? spoken(value);
  }

  private read(plan: VariablePlan): Reading[] {
    const [seatAxis, cellAxis] = [plan.axes.indexOf('seat'), plan.axes.indexOf('cell')];
    return leavesOf(this.view.variables[plan.name], plan.axes.length).map(({ keys, value }) => ({
      plan,
      value,
      seat: keys[seatAxis] === undefined ? undefined : Number(keys[seatAxis]),
      cell: keys[cellAxis],
      keys: keys.filter((_, axis) => axis !== seatAxis && axis !== cellAxis),
    }));
  }
}
