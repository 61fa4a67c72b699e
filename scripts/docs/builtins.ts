import { glossary } from '../../compiler/2-analyze/builtins/glossary.js';
import { code, paragraphs, table } from './markdown.js';

/** A usage is worded for messages, as in "min(a, b) or min(set)", and only its forms are code. */
function formsOf(name: string, usage: string): string {
  const call = String.raw`\((?:[^()]|\([^()]*\))*\)`;
  return usage.replace(new RegExp(String.raw`\b${name}\b(?:${call}|\.\w+|(?= or |,|$))`, 'g'), code);
}

export function builtinsReference(): string {
  const entries = glossary();
  const topics = new Set(entries.map(({ topic }) => topic));
  return paragraphs(
    ...Array.from(topics).flatMap((title) => [
      `### ${title}`,
      table(
        ['written', 'means'],
        entries
          .filter(({ topic }) => topic === title)
          .map(({ name, usage, meaning }) => [formsOf(name, usage), meaning]),
      ),
    ]),
  );
}
