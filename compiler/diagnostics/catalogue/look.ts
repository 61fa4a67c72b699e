/** The problems that a `look` can have, beyond unknown names. */
import type { Problem } from '../diagnostic.js';
import { suggestion } from '../suggest.js';
import { quote } from '../wording.js';

export const badColour = (text: string, names: readonly string[]): Problem => ({
  code: 'bad-colour',
  message: `${quote(text)} is not a colour.`,
  mend: suggestion(text, [...names, '#rrggbb']),
});

export const badLook = (message: string, mend: string): Problem => ({ code: 'bad-look', message, mend });

export const imageOutside = (path: string): Problem => ({
  code: 'image-outside-folder',
  message: `The image ${quote(path)} lies outside the folder of the spec that names it.`,
  mend: 'Copy it into that folder, or one below it, and give its path from there.',
});

export const badImage = (path: string, reason: string, mend: string): Problem => ({
  code: 'bad-image',
  message: `The image ${quote(path)} cannot be used, because ${reason}.`,
  mend,
});
