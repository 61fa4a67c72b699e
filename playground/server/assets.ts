/** The browser app, as the package build left it. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../compiler/index.js';

export const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Cpath fill='%231560bd' d='M0 0h1v2h1V1H0z'/%3E%3C/svg%3E";

export const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="${ICON}">`;

export const BODY = '<div id="app"></div><noscript>Turn on JavaScript to play.</noscript>';

export const PAGE = `<!doctype html>
<html lang="en"><head>${HEAD}
<title>Rulewright</title>
<link rel="stylesheet" href="/app/style.css">
<script type="module" src="/app/playground.js"></script>
</head><body>${BODY}</body></html>
`;

export class MissingApp extends Error {}

/** By file name. They are read once, so that a page never mixes two builds. */
export function readAssets(): ReadonlyMap<string, string> {
  const folder = join(packageRoot(), 'dist', 'app');
  if (!existsSync(folder)) throw new MissingApp("The playground's page has not been built.");
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
