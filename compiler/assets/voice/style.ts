/** The habits that make narration tiresome to read, as far as a pattern can find them. */
import { poorStyle, twoSeatWording } from '../../diagnostics/catalogue/voice.js';
import type { Problem } from '../../diagnostics/diagnostic.js';

export interface Remark {
  readonly problem: Problem;
  readonly start: number;
  readonly end: number;
}

/** Stands for each character of a placeholder, so that offsets hold and its punctuation is not judged. */
const FILLER = 'ª';
const CLIPPED = String.raw`[^\s.!?]+(?: [^\s.!?]+){0,2}[.!?]`;
const ABSTRACTION = 'fortune|luck|fate|patience|time|war|life|pride|greed|victory|history';

const PATTERNS: readonly (readonly [RegExp, string, string])[] = [
  [/;[^;]*;/, 'a run of semicolons', 'Write separate sentences, or join the parts with commas.'],
  [/(?<=\S):(?= +\S)/, 'a statement followed by a colon and its explanation', 'Say it in one sentence.'],
  [
    new RegExp(String.raw`(?<=^|[.!?] )${CLIPPED} ${CLIPPED} ${CLIPPED}(?= |$)`),
    'three clipped fragments in a row',
    'Join them into a sentence.',
  ],
  [/, not\b|\bnot (?:just|only|merely)\b/i, 'a contrast of the form "X, not Y"', 'Say only what happens.'],
  [
    new RegExp(
      String.raw`(?<=[.!?] )(?:such is|so it goes|that is (?:how|the)|in the end|after all|sometimes|` +
        String.raw`(?:${ABSTRACTION}) \w+s|[^.!?${FILLER}]{0,80}\b(?:always|never))\b[^.!?${FILLER}]*[.!?]?$`,
      'i',
    ),
    'a closing aphorism',
    'End on what happened.',
  ],
  [/(?<=\s)(?:—|--)(?=\s)/, 'a spaced em dash', 'Use a comma or a full stop.'],
  [/\p{Emoji_Presentation}|\p{Emoji}\uFE0F/u, 'an emoji', 'Say it in words.'],
  [
    /\bthis (?:page|line|message|chronicle|narration|log|screen|section)\b/i,
    'words about itself',
    'Tell what happens in the game.',
  ],
  [
    /^(?:certainly|absolutely|of course|sure)(?=[,.!])|\b(?:happy to help|glad to help|let me know|feel free|great (?:question|choice)|as an ai|i hope this)\b/i,
    "an assistant's phrasing",
    'Tell what happens in the game.',
  ],
];

const TWO_SEATS = /\b(?:both|(?:your|the|their) opponent|the other (?:player|side))\b/i;

export function remarksOn(text: string, mostSeats: number): Remark[] {
  const prose = text.trimEnd().replace(/\{[^{}]*\}/g, (placeholder) => FILLER.repeat(placeholder.length));
  const find = (pattern: RegExp, problemOf: (found: string) => Problem): Remark[] => {
    const match = pattern.exec(prose);
    return match
      ? [{ problem: problemOf(match[0]), start: match.index, end: match.index + match[0].length }]
      : [];
  };
  return [
    ...PATTERNS.flatMap(([pattern, what, mend]) => find(pattern, () => poorStyle(what, mend))),
    ...(mostSeats > 2 ? find(TWO_SEATS, (words) => twoSeatWording(words, mostSeats)) : []),
  ];
}
