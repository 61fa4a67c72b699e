// No name or string in the game-blind folders is that of a bundled game or one of its pieces.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { parseDocument } from 'yaml';
import { filesUnder } from '../files.mjs';

const FOLDERS = ['runtime', 'compiler', 'ui', 'bots', 'match', 'referee', 'playground', 'hall'];

/** Words that code needs for its own ends, whatever a game may call itself or a piece. */
const ORDINARY = new Set(
  `arrow atomic bar block board box boxes card cell circle corners counter cross die disc dot duel flag general go gold guard hex line man mark met
  marker peg piece pin pit point ring road seed set square stack star tile token town wall worker workers x y`.split(
    /\s+/,
  ),
);

/** `isKingSafe`, `IS_KING_SAFE` and "is king safe" all give the same words. */
function wordsOf(text) {
  return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? []).join(' ').toLowerCase();
}

/** Each reserved phrase, and the spec that it comes from. */
function reservedPhrases(root) {
  const phrases = new Map();
  for (const path of filesUnder(root, ['specs'], /^specs\/(?!lib\/).*\.yaml$/)) {
    const document = parseDocument(readFileSync(join(root, path), 'utf8'));
    const pieces = document.get('pieces')?.items?.map(({ key }) => key) ?? [];
    for (const name of [basename(path, '.yaml'), document.get('name') ?? '', ...pieces]) {
      const phrase = wordsOf(String(name));
      if (phrase !== '' && !ORDINARY.has(phrase)) phrases.set(phrase, path);
    }
  }
  return phrases;
}

/** Comments are left out, so that they may explain by example. */
function* namesAndStrings(node) {
  if (ts.isMemberName(node) || ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) yield node;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* namesAndStrings(child);
}

// Base 64 spells short names by chance, and its source is scanned.
const COMPILED = 'bots/kernels/binary.ts';

export function inspect(root) {
  const phrases = reservedPhrases(root);
  const files = filesUnder(root, FOLDERS, /\.tsx?$/).filter((path) => path !== COMPILED);
  const findings = [];
  for (const path of files) {
    const source = ts.createSourceFile(path, readFileSync(join(root, path), 'utf8'), ts.ScriptTarget.Latest);
    for (const node of namesAndStrings(source)) {
      const words = ` ${wordsOf(node.text)} `;
      for (const [phrase, spec] of phrases) {
        if (!words.includes(` ${phrase} `) && !words.includes(` ${phrase}s `)) continue;
        const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
        findings.push({
          problem: `${path}:${line + 1} names "${phrase}", which belongs to ${spec}.`,
          mend: 'Move the rule into the spec or a module in specs/lib/, or use a neutral word. An everyday word goes in ORDINARY in scripts/guards/game-blind.mjs.',
        });
      }
    }
  }
  return { scanned: phrases.size === 0 ? 0 : files.length, findings };
}
