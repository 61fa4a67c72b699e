/** Tags, comments, glyphs and variations travel in a ledger as talk that belongs to no seat. */
import type { TalkLine } from '../ledger/lines.js';
import type { PgnMove } from './game.js';
import { nagOf } from './glyphs.js';
import { tagText } from './write.js';

export type Remark =
  | { readonly kind: 'tag'; readonly name: string; readonly text: string }
  | { readonly kind: 'comment' | 'glyph' | 'variation'; readonly text: string };

const talk = (pgn: Remark['kind'], text: string): TalkLine => ({ kind: 'talk', seat: null, text, pgn });

export const tagTalk = (name: string, value: string): TalkLine => talk('tag', tagText(name, value));
export const commentTalk = (text: string): TalkLine => talk('comment', text);

export function talkAfter({ text, nags, comments, variations = [] }: PgnMove): TalkLine[] {
  const judgement = nagOf(/[!?]{0,2}(?=[+#]?$)/.exec(text)![0]);
  return [
    ...[...(judgement ? [judgement] : []), ...nags].map((nag) => talk('glyph', `$${nag}`)),
    ...comments.map(commentTalk),
    ...variations.map((variation) => talk('variation', `(${variation})`)),
  ];
}

/** Talk that does not say what it is counts as a tag or a glyph if it has that form. */
export function remarkOf({ text, pgn }: TalkLine): Remark {
  const tag = (pgn ?? 'tag') === 'tag' && /^\[(\S+) "(.*)"\]$/.exec(text);
  if (tag) return { kind: 'tag', name: tag[1], text: tag[2].replace(/\\(.)/g, '$1') };
  if ((pgn ?? 'glyph') === 'glyph' && /^\$\d+$/.test(text)) return { kind: 'glyph', text: text.slice(1) };
  return pgn === 'variation' ? { kind: pgn, text: text.slice(1, -1) } : { kind: 'comment', text };
}
