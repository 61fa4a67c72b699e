import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/workspace.js';
import { PAGES, proseOf } from './pages.js';

const LINK = /\[((?:[^[\]]|\[[^\]]*\])*)\]\(([^)\s]+)\)/g;

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  const anchors: string[] = [];
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.*)$/gm)) {
    const words = heading.replace(LINK, '$1').toLowerCase();
    const slug = words.replaceAll(' ', '-').replace(/[^\p{L}\p{N}_-]/gu, '');
    let anchor = slug;
    for (let repeat = 1; anchors.includes(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.push(anchor);
  }
  return anchors;
}

function leadsSomewhere(page: string, target: string) {
  const [path, anchor] = target.split('#');
  const file = path === '' ? page : join(dirname(page), path);
  return existsSync(join(ROOT, file)) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test.each(PAGES)('%s has no dead link', (page) => {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  const targets = new Set(Array.from(prose.matchAll(LINK), (link) => link[2]));
  expect([...targets].filter((to) => !/^https?:/.test(to) && !leadsSomewhere(page, to))).toEqual([]);
});

test('a missing page or heading is a dead link', () => {
  const targets = ['language.md#modules', 'language.md#no-such-heading', 'no-such-page.md'];
  expect(targets.map((target) => leadsSomewhere('docs/reference/keys.md', target))).toEqual([
    true,
    false,
    false,
  ]);
});
