/** One seat's turn at the table: it takes gestures and presses, and says what the bar should show. */
import type { Action, View } from '../../../runtime/index.js';
import { capitalised } from '../../narration/english.js';
import type { Presentation } from '../../scene/presentation.js';
import { spoken } from '../../scene/text.js';
import { MoveInput, type Marks, type Result } from '../input.js';
import type { Offer } from '../offers.js';
import type { Option, Way } from '../picking.js';
import { isArranging, isSame, keyOf, type Token } from '../tokens.js';
import { actionLabel } from '../words.js';
import type { BarContents } from './bar.js';
import type { Button } from './buttons.js';
import type { Emit, Proposal, TableProperties } from './properties.js';
import type { Sender } from './sender.js';

const RESIGN = 'resign';

export class Play {
  readonly input: MoveInput;
  private isResigning = false;

  constructor(
    private readonly table: TableProperties,
    private readonly presentation: Presentation,
    private readonly view: View,
    private readonly offers: readonly Offer[],
    private readonly outlets: { emit: Emit; sender: Sender; redraw(): void },
  ) {
    this.input = new MoveInput(presentation, view, offers);
  }

  get marks(): Marks {
    const { proposal } = this.table;
    return proposal ? { selected: this.input.placesOf(proposal.actions), targets: {} } : this.input.marks;
  }

  /** Any new gesture drops what was said and proposed before it. */
  begin(): void {
    if (this.table.proposal || this.table.notice) this.outlets.emit('cancel', undefined);
    this.table.proposal = this.table.notice = undefined;
    this.isResigning = false;
    this.outlets.redraw();
  }

  cancel(): void {
    this.begin();
    this.input.clear();
  }

  /** Turns or flips the piece in hand. */
  change(change: 'turn' | 'flip'): void {
    if (!this.input.isPlacing) return;
    this.begin();
    this.input.placing?.change(change);
  }

  press(token: Token, depth: number): void {
    this.begin();
    this.take(this.input.press(token, depth));
  }

  take({ chosen, refused }: Result): void {
    if (chosen) this.choose(chosen, false);
    if (!refused) return;
    this.table.notice = { text: refused.reason };
    this.outlets.emit('refuse', refused);
  }

  private choose({ actions, offers: [offer] }: Way, isSeen: boolean): void {
    const { free, warning } = offer;
    const asksFirst = free ? !isArranging(this.presentation, offer) : this.table.confirms;
    if (warning || (!isSeen && asksFirst)) this.propose({ actions, warning });
    else this.send(actions, isSeen);
  }

  private propose(proposal: Proposal): void {
    this.input.clear();
    this.table.proposal = proposal;
  }

  private send(actions: readonly Action[], confirmed: boolean): void {
    this.cancel();
    this.outlets.sender.send(this.view, actions, confirmed);
  }

  private nameButtons(areFree: boolean): Button[] {
    const { input, presentation, view } = this;
    const [first] = input.picking.picked;
    // A button that gives the one answer says what that is, since "Block" would be a poor name for not blocking.
    const labelOf = ({ token, ways }: Option): string =>
      token.value === view.question?.name && ways.length === 1 && !ways[0].isConfirmed
        ? actionLabel(presentation, view, ways[0].actions)
        : capitalised(spoken(String(token.value)));
    return input.names
      .filter(({ ways }) => Boolean(ways[0].offers[0].free) === areFree)
      .map(({ token, ...option }) => ({
        key: keyOf(token),
        label: labelOf({ token, ...option }),
        isAnswer: token.value === view.question?.name,
        style: areFree ? 'plain' : 'choice',
        isPressed: first && isSame(first, token) ? true : undefined,
        onPress: () => this.press(token, 0),
      }));
  }

  private resignButtons(): Button[] {
    const isOffered = this.offers.some(({ name, free }) => free && name === RESIGN);
    const onPress = (): void => {
      this.cancel();
      this.isResigning = true;
    };
    return this.table.resignable && !isOffered
      ? [
          {
            key: `name ${RESIGN}`,
            label: 'Resign',
            style: 'plain',
            onPress: this.view.outcome ? undefined : onPress,
          },
        ]
      : [];
  }

  /** Cancel comes first, where it stays whatever the other buttons say. */
  private decision(): Pick<BarContents, 'decisions' | 'proposal' | 'warning'> {
    const { input, presentation, view } = this;
    const { proposal } = this.table;
    const cancel: Button = { key: 'cancel', label: 'Cancel', style: 'plain', onPress: () => this.cancel() };
    const confirm = (label: string, onPress?: () => void): Button => ({
      key: 'confirm',
      label,
      style: 'primary',
      onPress,
    });
    if (this.isResigning) {
      const resign = (): void => {
        this.cancel();
        this.outlets.emit('resign', undefined);
      };
      return { decisions: [cancel, confirm('Yes, resign', resign)], proposal: 'Give up this game?' };
    }
    if (proposal) {
      const { actions, warning, label = actionLabel(presentation, view, actions) } = proposal;
      const words = actions[0].free ? `Yes, ${spoken(actions[0].name)}` : 'Play';
      return {
        decisions: [cancel, confirm(words, () => this.send(actions, true))],
        proposal: label,
        warning,
      };
    }
    const { placing } = input;
    if (placing && input.isPlacing) {
      const changes = (placing.facing === undefined ? (['turn', 'flip'] as const) : (['turn'] as const)).map(
        (change): Button => ({
          key: change,
          label: capitalised(change),
          style: 'choice',
          onPress: placing.can(change) ? () => this.change(change) : undefined,
        }),
      );
      const lay = (): void => {
        this.begin();
        this.take(input.lay());
      };
      return { decisions: [cancel, ...changes, confirm('Place', placing.chosen && lay)] };
    }
    // A piece that is only selected is put down by another tap.
    if (!input.isBegun || (!input.isGathering && input.rows.length === 0)) return { decisions: [] };
    // The numbers of dice are their places, which would be read as their faces.
    const dice = input.picking.picked.filter(({ sort }) => sort === 'die').length;
    const labelOf = ({ actions }: Way): string =>
      dice > 0
        ? `${capitalised(spoken(actions[0].name))} ${dice} ${dice === 1 ? 'die' : 'dice'}`
        : actionLabel(presentation, view, actions);
    const ready = input.complete.map((way) => confirm(labelOf(way), () => this.choose(way, true)));
    const isGathering = ready.length === 0 && input.isGathering;
    return { decisions: [cancel, ...(isGathering ? [confirm('Choose more')] : ready)] };
  }

  buttons(): Pick<BarContents, 'names' | 'tools' | 'decisions' | 'proposal' | 'warning'> {
    const free = this.nameButtons(true);
    const isResign = ({ key }: Button): boolean => key === `name ${RESIGN}`;
    return {
      names: [...this.nameButtons(false), ...free.filter((button) => !isResign(button))],
      tools: [...free.filter(isResign), ...this.resignButtons()],
      ...this.decision(),
    };
  }
}
