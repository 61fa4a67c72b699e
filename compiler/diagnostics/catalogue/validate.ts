/** Problems with the shape of a spec, a module or a topology's configuration. */
import type { Problem } from '../diagnostic.js';
import { didYouMean, suggestion } from '../suggest.js';
import { quote, quoteAll } from '../wording.js';

/** Keys from other languages, each with a key of the map where it is tried and the way to say it here. */
const FOREIGN_KEYS: readonly (readonly [RegExp, string, string])[] = [
  [/^el(se)?_?if$/, 'else', 'Write `else`, with an `if` and a `then` of its own indented under it.'],
  [/^(repeat|times)$/, 'while', 'Write `for: i in 1..3`, with the effects under `do`.'],
  [/^let$/, 'while', 'Write `let x = value`, with no colon.'],
  [/^let$/, 'ensure', 'Name the value under `define`, with parameters for the arguments that it reads.'],
];

/** A key is not among those allowed there. */
export const unknownKey = (key: string, owner: string, known: readonly string[]): Problem => ({
  code: 'unknown-key',
  message: `${quote(key)} is not a key of ${owner}.`,
  mend: /\s/.test(key)
    ? 'If this is one value and not a key, put all of it in double quotes: YAML reads `: ` as the end of a key.'
    : (FOREIGN_KEYS.find(([foreign, beside]) => foreign.test(key) && known.includes(beside))?.[2] ??
      suggestion(key, known)),
});

/** A required key is missing. */
export const missingKey = (owner: string, keys: readonly string[]): Problem => ({
  code: 'missing-key',
  message: `There is no ${quoteAll(keys, 'or')} in ${owner}.`,
  mend: `Add ${quoteAll(keys, 'and')}.`,
});

/** None of several keys is given, such as a ray's shapes. */
export const missingChoice = (owner: string, keys: readonly string[]): Problem => ({
  code: 'missing-choice',
  message: `One of ${quoteAll(keys, 'or')} is needed in ${owner}.`,
  mend: keys.includes('slide')
    ? 'Add one of them. A ray replaces an inherited one whole, so give its shape and its other keys again.'
    : 'Add one of them.',
});

/** Two keys exclude each other. */
export const conflictingKeys = (owner: string, keys: readonly string[]): Problem => ({
  code: 'conflicting-keys',
  message: `Only one of ${quoteAll(keys, 'and')} may be given in ${owner}.`,
  mend: 'Keep one, and remove the rest or give each an entry of its own.',
});

/** A list stands where a number belongs, or the like. */
export const wrongShape = (owner: string, expected: string, found: string, hint: string): Problem => ({
  code: 'wrong-shape',
  message: `Expected ${expected} for ${owner}, and found ${found}.`,
  mend: hint || `Write ${expected}.`,
});

/** A named ray is called `jump`, `step` or another key of a ray. */
export const keywordAsRayName = (name: string): Problem => ({
  code: 'keyword-as-ray-name',
  message: `${quote(name)} is a key inside a ray, so it cannot be the name of one.`,
  mend: 'Give the ray another name.',
});

/** A value is not among those allowed there. */
export const unknownValue = (
  value: string,
  owner: string,
  allowed: readonly string[],
  about = '',
): Problem => ({
  code: 'unknown-value',
  message: `${quote(value)} is not a value of ${owner}.`,
  mend: [suggestion(value, allowed), didYouMean(value, allowed) === undefined ? about : ''].join(' ').trim(),
});

/** A value is out of bounds. */
export const badValue = (owner: string, rule: string, hint: string): Problem => ({
  code: 'bad-value',
  message: `The value of ${owner} ${rule}.`,
  mend: hint || 'Change it to fit.',
});

/** A plugin registered a topology with a schema that does not compile. */
export const badSchema = (reason: string): Problem => ({
  code: 'bad-schema',
  message: `This topology's type was registered with a schema that cannot be used: ${reason}.`,
  mend: 'Give `register` a JSON Schema (draft 7) of the configuration.',
});

/** A plugin or `rulewright.config.ts` does not compile, throws, or registers a name that is taken. */
export const badPlugin = (path: string, reason: string): Problem => ({
  code: 'bad-plugin',
  message: `The plugin ${path} failed to load: ${reason}`,
  mend: 'Mend the plugin, or take it out of `--plugin` and rulewright.config.',
});

/** A plugin's code threw while a spec was compiled with it. */
export const pluginThrew = (reason: string): Problem => ({
  code: 'plugin-threw',
  message: `The plugin threw an exception here: ${reason}`,
  mend: 'Mend the plugin, or the configuration if the plugin means to refuse it. An `InputError` is reported at the configuration.',
});

/** A topology's factory returned something that is not a usable board. */
export const brokenTopology = (type: string, fault: string): Problem => ({
  code: 'broken-topology',
  message: `The board that the ${type} topology built cannot be used. ${fault}`,
  mend: "Mend the configuration or the type's factory. `checkTopology` tests a factory against the whole contract.",
});

/** No type of topology has this name. */
export const unknownTopology = (
  name: string,
  nearest: string | undefined,
  known: readonly string[],
): Problem => ({
  code: 'unknown-name',
  message: `There is no type of topology called "${name}".`,
  mend: nearest
    ? `Did you mean "${nearest}"?`
    : `Choose from ${known.join(', ')}, or load its plugin with --plugin or rulewright.config.ts.`,
});
