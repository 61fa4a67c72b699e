/** `<rulewright-table>`. Importing this defines nothing, and works where there is no DOM. */
import { PROPERTIES, type TableDetails, type TableProperties } from './properties.js';
import { STYLE } from './style.js';
import { Surface } from './surface.js';

export type { Notice } from './bar.js';
export type { ChosenAction, Proposal, TableDetails, TableProperties } from './properties.js';

const TAG = 'rulewright-table';

export type TableEvent<Type extends keyof TableDetails> = CustomEvent<TableDetails[Type]>;

export type RulewrightTable = TableProperties & {
  addEventListener<Type extends keyof TableDetails>(
    type: Type,
    listener: (event: TableEvent<Type>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: RulewrightTable;
  }
}

function tableClass(): CustomElementConstructor {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const isDark = matchMedia('(prefers-color-scheme: dark)');
  const isStill = matchMedia('(prefers-reduced-motion: reduce)');

  return class extends HTMLElement {
    readonly #values: Partial<Record<keyof TableProperties, unknown>> = {};
    readonly #surface: Surface;
    #isDue = false;

    static {
      for (const name of PROPERTIES) {
        Object.defineProperty(this.prototype, name, {
          get(): unknown {
            return this.#values[name];
          },
          set(value: unknown) {
            // Frameworks clear a property with null, which only `passDelay` gives a meaning.
            const given = value === null && name !== 'passDelay' ? undefined : value;
            if (this.#values[name] !== given) this.#redraw();
            this.#values[name] = given;
          },
        });
      }
    }

    constructor() {
      super();
      const emit = (type: string, detail: unknown): boolean =>
        this.dispatchEvent(
          new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }),
        );
      this.#surface = new Surface(this.#values as TableProperties, emit, this.#redraw);
      const root = this.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#surface.element);
      // What was set before the element was defined hides the accessors.
      for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    readonly #redraw = (): void => {
      if (this.#isDue) return;
      this.#isDue = true;
      queueMicrotask(() => {
        this.#isDue = false;
        const { theme = isDark.matches ? 'dark' : 'light', motion = !isStill.matches } = this
          .#values as TableProperties;
        if (this.isConnected) this.#surface.draw(theme, motion);
      });
    };

    connectedCallback(): void {
      isDark.addEventListener('change', this.#redraw);
      this.#redraw();
    }

    disconnectedCallback(): void {
      isDark.removeEventListener('change', this.#redraw);
      this.#surface.pause();
    }
  };
}

/** It does nothing a second time, or on a server. */
export function defineTable(): void {
  if (typeof customElements !== 'undefined' && !customElements.get(TAG))
    customElements.define(TAG, tableClass());
}
