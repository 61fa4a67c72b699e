/** Buttons that stay the same elements from one drawing to the next. */
import type { Point } from '../../../runtime/index.js';
import { distance } from '../../scene/geometry.js';
import { html, setChildren } from './dom.js';

export const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_REACH = 16;

export interface Button {
  readonly key: string;
  readonly label: string;
  readonly style: 'choice' | 'primary' | 'plain';
  /** Without it the button is disabled. */
  readonly onPress?: () => void;
  readonly isPressed?: boolean;
  /** It answers a question, and goes when that does. */
  readonly isAnswer?: boolean;
  /** What is shown in place of the label. */
  readonly sign?: string;
  /** Markup from `toSvg`. */
  readonly picture?: string;
  readonly colour?: string;
}

export class Buttons {
  readonly element: HTMLElement;
  private made = new Map<string, HTMLButtonElement>();

  constructor(name: string) {
    this.element = html('div', { class: `buttons ${name}` });
  }

  show(buttons: readonly Button[]): void {
    const made = new Map<string, HTMLButtonElement>();
    for (const { key, label, style, onPress, isPressed, sign, picture, colour } of buttons) {
      const identity = JSON.stringify([key, label, picture]);
      const known = this.made.get(identity);
      const button =
        known ?? html('button', { type: 'button', part: 'button', 'data-key': key }, sign ?? label);
      if (!known && picture)
        button.insertAdjacentHTML('afterbegin', `<span aria-hidden="true">${picture}</span>`);
      if (sign) button.ariaLabel = button.title = label;
      button.className = onPress ? style : '';
      button.disabled = !onPress;
      button.ariaPressed = isPressed === undefined ? null : String(isPressed);
      button.style.color = button.style.borderColor = colour ?? '';
      button.classList.toggle('route', colour !== undefined);
      button.onclick = onPress ?? null;
      made.set(identity, button);
    }
    this.made = made;
    setChildren(this.element, [...made.values()]);
  }
}

/** On a short screen a new button may come to lie over the one just pressed. The second tap of a pair is not for it. */
export function ignoreSecondTaps(root: HTMLElement): void {
  let last: { readonly key?: string; readonly at: Point; readonly time: number } | undefined;
  const onClick = (event: MouseEvent): void => {
    const key = (event.target as Element).closest('button')?.dataset.key;
    if (key === undefined || event.detail === 0) return;
    const [at, time] = [{ x: event.clientX, y: event.clientY }, event.timeStamp];
    const isSecond = last && time - last.time < DOUBLE_TAP_MS && distance(at, last.at) < DOUBLE_TAP_REACH;
    if (isSecond && key !== last?.key) event.stopPropagation();
    else last = { key, at, time };
  };
  root.addEventListener('click', onClick, { capture: true });
}
