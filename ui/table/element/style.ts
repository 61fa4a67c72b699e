import { PAGES } from '../../scene/colours.js';
import type { Theme } from '../../scene/scene.js';

const MORE = {
  light: { warning: '#a82a1c', raised: '#fff' },
  dark: { warning: '#ff9d8f', raised: '#1f2125' },
};

/** Each `--rw-…` variable of the page, with its default for a theme. */
function colours(theme: Theme): string {
  const { background: page, ...rest } = PAGES[theme];
  const all = Object.entries({ page, ...rest, ...MORE[theme] });
  return `.table[data-theme='${theme}'] { color-scheme: ${theme}; ${all.map(([name, value]) => `--${name}: var(--rw-${name}, ${value});`).join(' ')} }`;
}

export const STYLE = `
:host { display: block; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
${colours('light')}
${colours('dark')}
.table { font: var(--rw-font, 15px/1.4 system-ui, sans-serif); color: var(--text); background: var(--page); overflow-wrap: anywhere; }
p { margin: 0; }

.felt { position: relative; }
.board {
  width: min(100%, max(360px, (var(--rw-board-height, 100svh - 190px)) * var(--fit)), 1.6 * var(--natural));
  aspect-ratio: var(--ratio);
  margin: 0 auto;
  overflow: hidden;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: pan-x pan-y;
}
.board.zoomed { overflow: auto; scrollbar-width: none; cursor: grab; }
.board > svg { display: block; width: calc(100% * var(--zoom, 1)); height: auto; }
.board [data-open] { cursor: pointer; }
.board [data-route], .board [data-cell] [data-shape], .board [data-ghost], .board [data-site]:not([data-open]) > :first-child { pointer-events: none; }
.board .lifted { opacity: 0.3; }
.board :focus { outline: none; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.board :focus-visible { outline: 3px solid var(--text); }

.picker, .inspector {
  position: absolute;
  z-index: 1;
  width: max-content;
  max-width: min(100%, 420px);
  padding: 6px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: 0 6px 24px rgb(0 0 0 / 0.25);
}
.picker.above .rows { flex-direction: column-reverse; }
.picker button:has(svg) { flex-direction: column; gap: 0; padding: 3px 6px; font-size: 13px; }
.picker .row > .quiet { width: 100%; font-size: 13px; }
.inspector { top: 50%; left: 50%; translate: -50% -50%; width: 280px; max-height: 90svh; padding: 12px; overflow-y: auto; text-align: center; }
.inspector > svg { display: block; width: min(220px, 220px * var(--shape)); margin: 0 auto 8px; }

.enlarged > svg { display: block; width: 100%; height: auto; }
.preview { position: absolute; z-index: 1; top: 0; left: 0; width: 260px; max-width: 60%; pointer-events: none; filter: drop-shadow(0 6px 12px rgb(0 0 0 / 0.4)); }

.move-bar { container-type: inline-size; max-width: 680px; margin: 0 auto; padding-top: 6px; }
.line { min-height: 2.8em; text-align: center; align-content: center; }
/* A longer prompt must not push the buttons down. */
@container (max-width: 480px) { .line { min-height: 4.2em; font-size: 14px; } }
.status:has(+ :not(:empty))::after { content: '.'; }
.controls { display: flex; align-items: start; gap: 6px; min-height: 40px; }
.buttons { display: flex; flex-wrap: wrap; gap: 6px; }
.decisions { flex-wrap: nowrap; align-items: start; overflow-wrap: normal; }
.names { flex: 0 1 auto; }
.tools { flex: none; gap: 0; margin-left: auto; }
.below { display: grid; align-content: start; gap: 6px; min-height: 52px; padding-top: 6px; }
.below:has(.panel > .row) { position: sticky; bottom: 0; background: var(--page); }
.panel:not(:has(.row)), .rule:empty { display: none; }
.panel, .rows { display: flex; flex-direction: column; gap: 6px; }
.rows:empty { display: none; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; }
.options { max-height: 180px; overflow-y: auto; }
.quiet, summary { color: var(--muted); }
.proposal { font-weight: 600; color: var(--accent); }
.warning, .notice { color: var(--warning); }
.rule { font-size: 14px; }
summary { cursor: pointer; }
pre { margin: 4px 0 0; font: 13px/1.4 ui-monospace, monospace; white-space: pre-wrap; }

button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 40px;
  min-height: 40px;
  padding: 3px 10px;
  border: 1px solid var(--rule);
  border-radius: 6px;
  font: inherit;
  color: inherit;
  background: var(--raised);
  cursor: pointer;
  touch-action: manipulation;
}
button:disabled { opacity: 0.45; cursor: default; }
button.choice { border-color: var(--accent); color: var(--accent); }
button.route { background: #fff; font-weight: 600; }
button.primary, button[aria-pressed='true'] { border-color: var(--accent); color: var(--page); background: var(--accent); }
button.plain, .tools button { border-color: transparent; color: var(--muted); background: none; }
button svg { display: block; width: 48px; height: 48px; }
`;
