/** Turns the variants of a Fairy-Stockfish variants.ini into specs. */
import { analyse, printable, quote } from '../../compiler/index.js';
import { BUILT_INS, HIDDEN_KEYS } from './built-ins.js';
import { addCastling } from './castling.js';
import { Draft } from './draft.js';
import { addDrops, addFlips } from './drops.js';
import { addEndings } from './endings.js';
import { readSections } from './ini.js';
import { addExplosions, addForcedCapture, addPassing, addRoyalty } from './legality.js';
import { addEnPassant, addPieces } from './moves.js';
import { addPromotion } from './promotion.js';
import { addQuietMoves } from './quiet-moves.js';
import { Settings } from './settings.js';
import { printSpec, specOf } from './spec.js';
import { inherit, type Variant } from './variant.js';

/** Each may build on those before it. */
const STEPS = [
  addPieces,
  addRoyalty,
  addCastling,
  addEnPassant,
  addPromotion,
  addDrops,
  addFlips,
  addExplosions,
  addForcedCapture,
  addPassing,
  addEndings,
  addQuietMoves,
];

export interface Translation {
  /** Absent if no working spec could be made. */
  readonly text?: string;
  /** What the spec does not follow. It is faithful only if this is empty. */
  readonly untranslated: readonly string[];
}

/** The variants of a file by name, in order. Where one cannot be made, the reason stands in its place. */
export function readVariants(text: string): Map<string, Variant | string> {
  const known = new Map<string, Variant | string>();
  for (const section of BUILT_INS)
    known.set(
      section.name,
      inherit(section, known.get(section.parent ?? '') as Variant | undefined, HIDDEN_KEYS),
    );
  const own = new Map<string, Variant | string>();
  for (const section of readSections(text)) {
    const { name, parent: parentName, line } = section;
    const parent =
      parentName === undefined
        ? undefined
        : (own.get(parentName) ??
          known.get(parentName) ??
          `its parent ${quote(parentName)} is neither defined above it nor a built-in variant that Rulewright knows`);
    if (section.isMisnamed) own.set(name, `line ${line} is not of the form [name] or [name:parent]`);
    else if (own.has(name)) own.set(`${name} (line ${line})`, 'a variant of this name is defined above it');
    else own.set(name, typeof parent === 'string' ? parent : inherit(section, parent));
  }
  return own;
}

export async function translate(variant: Variant): Promise<Translation> {
  const settings = new Settings(variant);
  const draft = new Draft(settings);
  for (const step of STEPS) step(draft);
  const rules = specOf(draft);
  const untranslated = settings.untranslated();
  const about =
    untranslated.length === 0
      ? 'Imported from a Fairy-Stockfish variant definition.'
      : `Not faithful to its Fairy-Stockfish definition. It leaves out: ${untranslated.join('; ')}.`;
  const text = printSpec({ name: printable(variant.name), about: printable(about), ...rules });
  const { reporter } = await analyse(text);
  const errors = reporter.diagnostics.map(({ message }) => `the spec would not compile: ${message}`);
  return errors.length > 0 ? { untranslated: [...untranslated, errors[0]] } : { text, untranslated };
}
