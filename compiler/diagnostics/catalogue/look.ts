/** The problems that a `look` can have, beyond unknown names. */
import type { Problem } from '../diagnostic.js';
import { suggestion } from '../suggest.js';
import { quote } from '../wording.js';

/** A colour is no colour's name, no seat's and no `#rrggbb`. */
export const badColour = (text: string, names: readonly string[]): Problem => ({
  code: 'bad-colour',
  message: `${quote(text)} is not a colour.`,
  mend: suggestion(text, [...names, '#rrggbb']),
});

/** A mark has no place or draws nothing, or a style does not fit its variable. */
export const badLook = (message: string, mend: string): Problem => ({ code: 'bad-look', message, mend });

/** An image's path, or a link on the way, leaves the folder of the spec. */
export const imageOutside = (path: string): Problem => ({
  code: 'image-outside-folder',
  message: `The image ${quote(path)} lies outside the folder of the spec that names it.`,
  mend: 'Copy it into that folder, or one below it, and give its path from there.',
});

/** An image is missing, too large or damaged, or it has a script or refers to another file. */
export const badImage = (path: string, reason: string, mend: string): Problem => ({
  code: 'bad-image',
  message: `The image ${quote(path)} cannot be used, because ${reason}.`,
  mend,
});
