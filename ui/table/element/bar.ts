/** What lies under the board: whose turn it is, the prompt, the buttons, and the move that waits to be confirmed. */
import { Buttons, type Button } from './buttons.js';
import { html, setChildren, setText } from './dom.js';

export interface Notice {
  readonly text: string;
  /** For the designer, behind a disclosure. */
  readonly detail?: string;
}

export interface BarContents {
  readonly status: string;
  readonly prompt: string;
  readonly names: readonly Button[];
  readonly tools: readonly Button[];
  /** The rows of arguments, unless they are shown at a cell. */
  readonly rows?: Element;
  readonly decisions: readonly Button[];
  readonly proposal?: string;
  readonly warning?: string;
  readonly notice?: Notice;
}

export class Bar {
  private readonly status = html('strong', { class: 'status', part: 'status' });
  private readonly prompt = html('span', { class: 'prompt', part: 'prompt' });
  private readonly names = new Buttons('names');
  private readonly tools = new Buttons('tools');
  private readonly decisions = new Buttons('decisions');
  private readonly proposal = html('span', { class: 'proposal' });
  private readonly warning = html('span', { class: 'warning', role: 'alert' });
  private readonly decision = html(
    'div',
    { class: 'row' },
    this.decisions.element,
    this.proposal,
    this.warning,
  );
  private readonly panel = html('div', { class: 'panel' });
  private readonly said = html('span', { class: 'notice', part: 'notice' });
  private readonly rule = html('div', { class: 'rule' });
  private readonly line = html('p', { class: 'line', 'aria-live': 'polite' });
  private readonly space = new Text(' ');
  private detail: string | undefined;
  /** Every button that has been offered, in the order in which they came. */
  private slots = new Map<string, Button>();

  readonly element = html(
    'div',
    { class: 'move-bar', part: 'bar' },
    this.line,
    html('div', { class: 'controls' }, this.names.element, html('slot'), this.tools.element),
    html('div', { class: 'below' }, this.panel, this.rule),
  );

  forget(): void {
    this.slots.clear();
  }

  show({
    status,
    prompt,
    names,
    tools,
    rows,
    decisions,
    proposal = '',
    warning = '',
    notice,
  }: BarContents): void {
    setText(this.status, status);
    setText(this.prompt, prompt);
    // A notice takes the prompt's place, where a phone has it in view.
    setText(this.said, notice?.text ?? '');
    setChildren(this.line, [this.status, this.space, notice ? this.said : this.prompt]);
    // A button keeps its place for the whole game, so that a second tap never does something else.
    for (const [key, button] of this.slots) {
      if (button.isAnswer) this.slots.delete(key);
      else this.slots.set(key, { ...button, onPress: undefined, isPressed: undefined });
    }
    for (const button of names) this.slots.set(button.key, button);
    this.names.show([...this.slots.values()]);
    this.tools.show(tools);
    this.decisions.show(decisions);
    setText(this.proposal, proposal);
    setText(this.warning, warning);
    const isNew = decisions.length > 0 && !this.decision.isConnected;
    setChildren(this.panel, [...(rows ? [rows] : []), ...(decisions.length > 0 ? [this.decision] : [])]);
    if (isNew && proposal) this.decision.scrollIntoView({ block: 'nearest' });
    if (notice?.detail !== this.detail) this.disclose(notice?.detail);
  }

  private disclose(detail: string | undefined): void {
    this.detail = detail;
    const summary = html('summary', {}, 'Show the rule');
    this.rule.replaceChildren(...(detail ? [html('details', {}, summary, html('pre', {}, detail))] : []));
  }
}
