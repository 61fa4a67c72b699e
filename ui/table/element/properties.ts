/** What a page gives the table, and what it hears from it. */
import type { Action, Event, Seat, View } from '../../../runtime/index.js';
import type { Presentation } from '../../scene/presentation.js';
import type { SceneOptions, Spot, Theme } from '../../scene/scene.js';
import type { Offer } from '../offers.js';
import type { Refusal } from '../refusals.js';
import type { Notice } from './bar.js';

/** A move that is shown on the board and waits to be confirmed. */
export interface Proposal {
  readonly actions: readonly Action[];
  readonly label?: string;
  readonly warning?: string;
}

export interface TableProperties {
  presentation: Presentation | undefined;
  view: View | undefined;
  /** From `offersOf`, or plain from `game.actions`. */
  actions: readonly Offer[] | undefined;
  /** The viewer's events of the round that led to the view. */
  events: readonly Event[] | undefined;
  /** In place of the words for whose turn it is, or who won. */
  status: string | undefined;
  /** In place of the game's own prompt. */
  prompt: string | undefined;
  notice: Notice | undefined;
  proposal: Proposal | undefined;
  /** By default that of the system. */
  theme: Theme | undefined;
  /** Whether moves are animated. By default they are, unless the system asks for reduced motion. */
  motion: boolean | undefined;
  /** The seat at the bottom. By default it is the viewer. */
  bottom: Seat | undefined;
  flip: boolean | undefined;
  /** Every move waits to be confirmed. */
  confirms: boolean | undefined;
  /** Shows a Resign button where the rules have none. */
  resignable: boolean | undefined;
  /** The least and most milliseconds before a pass that is the only choice is sent. Null leaves it to the player. */
  passDelay: readonly [number, number] | null | undefined;
  sceneOptions: SceneOptions | undefined;
}

export const PROPERTIES = [
  'presentation',
  'view',
  'actions',
  'events',
  'status',
  'prompt',
  'notice',
  'proposal',
  'theme',
  'motion',
  'bottom',
  'flip',
  'confirms',
  'resignable',
  'passDelay',
  'sceneOptions',
] as const satisfies readonly (keyof TableProperties)[];

export interface ChosenAction {
  readonly action: Action;
  /** The further actions of the same gesture. The table sends each once it is on offer, unless the event is cancelled. */
  readonly rest: readonly Action[];
  /** The player has seen it in full and agreed, or had no other choice. */
  readonly confirmed: boolean;
}

/** The `detail` of each event. */
export interface TableDetails {
  action: ChosenAction;
  /** A gesture that fits no action. */
  refuse: Refusal;
  /** A tap. Cancel it to keep it from picking anything. */
  spot: Spot;
  resign: undefined;
  /** The player dropped a proposal or the picks so far. */
  cancel: undefined;
}

export type Emit = <Type extends keyof TableDetails>(type: Type, detail: TableDetails[Type]) => boolean;
