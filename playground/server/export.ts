/** A game as one HTML file that fetches nothing. */
import { createHash } from 'node:crypto';
import type { CompileSettings } from '../../compiler/index.js';
import { escaped } from '../../ui/index.js';
import { BODY, HEAD, readAssets } from './assets.js';
import { bundleOf, type SoundAnalysis } from './bundle.js';

export function exportedPage(
  analysis: SoundAnalysis,
  params: CompileSettings['set'],
  model?: Uint8Array,
): string {
  const assets = readAssets();
  const bundle = {
    ...bundleOf(analysis, params, false),
    model: model && Buffer.from(model).toString('base64'),
  };
  // With no `<` in it, no text of the spec can end the element.
  const data = JSON.stringify({ bundle, worker: assets.get('worker.js') }).replaceAll('<', '\\u003c');
  const script = assets.get('exported.js') ?? '';
  const notices = (assets.get('exported-notices.txt') ?? '').split(/\r?\n/);
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en"><head>${HEAD}
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escaped(bundle.meta.name)}</title>
<style>${assets.get('style.css')}</style>
</head><body>${BODY}
<script type="application/json" id="game">${data}</script>
<script>${script}</script>
<template id="licences">${notices.map(escaped).join('\n')}</template>
</body></html>
`;
}
