/** `<rulewright-table>` alone in a plain page, with the game played in Node as a server would. */
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import type { Action, Game, Point, State } from '../../runtime/index.js';
import { offersOf, type Offer, type Presentation } from '../../ui/index.js';
import { DOUBLE_TAP_MS } from '../../ui/table/element/buttons.js';
import type { Touch } from '../../ui/table/reach.js';
import { keyOf } from '../../ui/table/tokens.js';

export const DESK = { viewport: { width: 1000, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const PAGE = `<!doctype html><html lang="en"><title>Table</title><meta name="viewport" content="width=device-width">
<main><h1 style="position: fixed; top: -9em">Table</h1><rulewright-table></rulewright-table></main>`;

export class Embedded {
  state!: State;
  offers: Offer[] = [];
  private answered?: { readonly selector: string; readonly time: number };

  constructor(
    readonly page: Page,
    readonly game: Game,
    readonly presentation: Presentation,
    private readonly isTouch: boolean,
  ) {}

  set(properties: object): Promise<void> {
    return this.page.evaluate(
      (json) => void Object.assign(document.querySelector('rulewright-table')!, JSON.parse(json)),
      JSON.stringify(properties),
    );
  }

  async show(state: State, seat = this.game.view(state, 0).waiting[0] ?? 0): Promise<void> {
    const { game } = this;
    this.state = state;
    this.offers = offersOf(game, this.presentation, state, seat);
    await this.set({ view: game.view(state, seat), events: game.events(state, seat), actions: this.offers });
  }

  /** Takes the actions that the table has sent since the last call. */
  sent(): Promise<Action[]> {
    return this.page.evaluate('sent.splice(0)');
  }

  async sentText(): Promise<string[]> {
    return (await this.sent()).map(this.game.formatAction);
  }

  /** Waits for the table to send an action, plays it, and shows the result. */
  async play(): Promise<string> {
    await this.page.waitForFunction('sent.length > 0');
    const [action] = await this.sent();
    const seat = this.state.turn;
    await this.show(this.game.resolve(this.state, { [seat]: action }), seat);
    return this.game.formatAction(action);
  }

  /** The middle of what can be seen of an element, after scrolling to it. */
  placeOf(selector: string): Promise<Point> {
    return this.page.evaluate((wanted) => {
      const element = document.querySelector('rulewright-table')!.shadowRoot!.querySelector(wanted);
      if (!element) throw new Error(`The table has no ${wanted}`);
      const find = (): Point => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const origin = element.matches('[data-spot]') && (element as SVGGElement).getScreenCTM();
        return origin ? { x: origin.e, y: origin.f } : { x: x + width / 2, y: y + height / 2 };
      };
      if (!(element instanceof SVGElement)) element.scrollIntoView({ block: 'nearest' });
      else if (find().y < 0 || find().y > innerHeight) element.scrollIntoView({ block: 'center' });
      return find();
    }, selector);
  }

  async tap(...selectors: string[]): Promise<void> {
    for (const selector of selectors) {
      const { x, y } = await this.placeOf(selector);
      await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  async press(name: string | RegExp): Promise<void> {
    const button = this.page.getByRole('button', { name, exact: true });
    await (this.isTouch ? button.tap() : button.click());
  }

  /** The browser knows which touches the page wants only once it has drawn it. */
  private async touchscreen(): Promise<CDPSession> {
    await this.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    return this.page.context().newCDPSession(this.page);
  }

  /** Puts fingers down, moves them through each further list of places, and gives the function that lifts them. */
  async touch(...places: Point[][]): Promise<() => Promise<void>> {
    const session = await this.touchscreen();
    for (const [index, points] of places.entries()) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    return async () =>
      void (await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  }

  /** `meanwhile` runs with the thing in the air over its target. */
  async drag(from: string, to: string, meanwhile?: () => Promise<void>): Promise<void> {
    const { mouse } = this.page;
    const start = await this.placeOf(from);
    const aside = { x: start.x + 12, y: start.y - 18 };
    if (this.isTouch) {
      const session = await this.touchscreen();
      const send = (
        type: 'touchStart' | 'touchMove' | 'touchEnd',
        ...touchPoints: Point[]
      ): Promise<unknown> => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', start);
      await send('touchMove', aside);
      await this.page.locator('.carried').waitFor({ state: 'attached' });
      await send('touchMove', await this.placeOf(to));
      await meanwhile?.();
      return void (await send('touchEnd'));
    }
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(aside.x, aside.y);
    const end = await this.placeOf(to);
    await mouse.move(end.x, end.y);
    await meanwhile?.();
    await mouse.up();
  }

  async make(touches: readonly Touch[]): Promise<void> {
    const selectorOf = (touch: Touch): string => {
      if ('spot' in touch) return `[data-spot=${JSON.stringify(touch.spot)}]`;
      if ('confirm' in touch) return '.primary';
      const key = `[data-key=${JSON.stringify(keyOf(touch.button))}]`;
      return touch.depth === 0 ? `.controls ${key}` : `.rows > :last-child ${key}`;
    };
    const selectors = touches.map(selectorOf);
    // An answer's button gives its place to the next, which would take a quick tap for the second of a pair.
    const { answered } = this;
    if (answered && !selectors[0].startsWith('[data-spot') && selectors[0] !== answered.selector)
      await this.page.waitForTimeout(Math.max(0, answered.time + DOUBLE_TAP_MS - Date.now()));
    await this.tap(...selectors);
    if (this.game.view(this.state, 0).question && 'button' in touches.at(-1)!)
      this.answered = { selector: selectors.at(-1)!, time: Date.now() };
  }
}

type Open = (
  presented: { game: Game; presentation: Presentation },
  options?: BrowserContextOptions,
) => Promise<Embedded>;

/** A test fails if its page throws. */
export function useTable(): Open {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async ({ game, presentation }, options = DESK) => {
    browser ??= chromium.connect(inject('site').browser);
    const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const errors: string[] = [];
    page.setDefaultTimeout(15_000);
    page.on('pageerror', ({ message }) => errors.push(message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.setContent(PAGE);
    await page.evaluate(
      "window.sent = []; addEventListener('action', ({ detail }) => sent.push(detail.action))",
    );
    const table = new Embedded(page, game, presentation, options.hasTouch ?? false);
    // It is set before the element is defined, as a framework may do.
    await table.set({ presentation });
    await page.addScriptTag({ path: 'dist/table.js', type: 'module' });
    await page.evaluate("customElements.whenDefined('rulewright-table').then(() => {})");
    return table;
  };
}
