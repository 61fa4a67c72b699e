/** Problems with `extends`, `use` and `--set`. */
import { LIMITS } from '../../limits.js';
import type { Problem } from '../diagnostic.js';
import { didYouMean, suggestion } from '../suggest.js';
import { quote, quoteAll } from '../wording.js';

function bundledOrPath(id: string, ids: readonly string[], otherwise: string): string {
  const nearest = didYouMean(id, ids);
  return nearest === undefined ? otherwise : `Did you mean ${quote(nearest)}?`;
}

/** No bundled game has this id. */
export const unknownParent = (id: string, ids: readonly string[]): Problem => ({
  code: 'unknown-parent',
  message: `No bundled game has the id ${quote(id)}.`,
  mend: bundledOrPath(
    id,
    ids,
    '`rulewright list` shows the ids. For your own file, write a path such as `./base.yaml`.',
  ),
});

/** No bundled module has this id. */
export const unknownModule = (id: string, ids: readonly string[]): Problem => ({
  code: 'unknown-module',
  message: `No bundled module has the id ${quote(id)}.`,
  mend: bundledOrPath(
    id,
    ids,
    'Use an id from the rule library, or name your own file with `module: ./rule.yaml`.',
  ),
});

/** A path is absolute, or does not end in `.yaml` or `.yml`. */
export const badPath = (path: string): Problem => ({
  code: 'bad-path',
  message: `${quote(path)} is not a relative path to a YAML file.`,
  mend: 'Write a path from the folder of this file that ends in `.yaml` or `.yml`, such as `./base.yaml`.',
});

/** The path of a sheet or of levels is absolute. */
export const absolutePath = (path: string): Problem => ({
  code: 'bad-path',
  message: `${quote(path)} is not a relative path.`,
  mend: 'Write a path from the folder of this file, so that the game works on any machine.',
});

/** A spec is its own ancestor. */
export const extendsCycle = (labels: readonly string[]): Problem => ({
  code: 'extends-cycle',
  message: `A spec cannot be its own ancestor: ${labels.join(' extends ')}.`,
  mend: 'Remove one of these `extends`, or move what they share to a third file.',
});

/** The chain of `extends` is past its limit. */
export const tooManyParents = (): Problem => ({
  code: 'too-many-parents',
  message: `The chain of \`extends\` is longer than the limit of ${LIMITS.parents}.`,
  mend: 'Join some of the parents into one file.',
});

/** There are too many uses of modules. */
export const tooManyModules = (): Problem => ({
  code: 'too-many-modules',
  message: `The spec uses more modules than the limit of ${LIMITS.modules}.`,
  mend: 'Join some of them into one, or pass a set where a module is used once for each member.',
});

/** The spec with its parents and modules is past its limit. */
export const tooMuchText = (): Problem => ({
  code: 'too-much-text',
  message: `With its parents and modules, the spec passes the limit of ${LIMITS.totalBytes / 2 ** 20} MB.`,
  mend: 'Use fewer or smaller files. Each use of a module counts.',
});

/** A `use` key could not qualify a name. */
export const badModuleKey = (key: string): Problem => ({
  code: 'bad-module-key',
  message: `${quote(key)} cannot name a module, as it qualifies names in expressions.`,
  mend: 'Use letters, digits, `-` and `_`, and give a path under `module`, as in `mine: { module: ./rule.yaml }`.',
});

/** Two keys give one name, as `f(a)` and `f(b)` do. */
export const duplicateName = (name: string): Problem => ({
  code: 'duplicate-name',
  message: `Two keys here both give the name ${quote(name)}.`,
  mend: 'Rename or remove one of them.',
});

/** An argument under `use`, or a name in `--set`, matches no parameter. */
export const unknownParameter = (name: string, owner: string, known: readonly string[]): Problem => ({
  code: 'unknown-parameter',
  message: `${quote(owner)} has no parameter ${quote(name)}.`,
  mend: suggestion(name, known, 'Remove it, as there are no parameters to give.'),
});

/** A required parameter of a module is not given. */
export const missingParameters = (
  module: string,
  names: readonly string[],
  about: string | undefined,
): Problem => ({
  code: 'missing-parameter',
  message: `The module ${quote(module)} needs ${quoteAll(names, 'and')}.`,
  mend: `Add ${quoteAll(names, 'and')} under this key.${about === undefined ? '' : ` ${quote(names[0])}: ${about}`}`,
});

/** A `--set` value is not the number or boolean that the parameter holds. */
export const badSetting = (name: string, expected: string): Problem => ({
  code: 'bad-setting',
  message: `The parameter ${quote(name)} holds ${expected}.`,
  mend: `Set it to ${expected}.`,
});

/** A `null` has nothing inherited to remove. */
export const removesNothing = (key: string | undefined, inherited: readonly string[]): Problem => ({
  code: 'removes-nothing',
  message: `\`null\` removes what is inherited, and ${key === undefined ? 'a list inherits no items' : `no ${quote(key)} is`}.`,
  mend: bundledOrPath(
    key ?? '',
    inherited,
    'Remove this entry. In an expression, write `none` for no value.',
  ),
});

/** Several modules have a rule of this bare name. */
export const ambiguousOverride = (name: string, qualified: readonly string[]): Problem => ({
  code: 'ambiguous-override',
  message: `More than one module declares ${quote(name)}.`,
  mend: `Write ${quoteAll(qualified, 'or')} to change one of them, or choose another name.`,
});

/** No module has a rule of this qualified name. */
export const unknownOverride = (name: string, qualified: readonly string[]): Problem => ({
  code: 'unknown-override',
  message: `${quote(name)} is not a module's rule that can be overridden here.`,
  mend: suggestion(name, qualified, 'Name a rule of your own without a dot.'),
});
