/** Problems with a file or its YAML. */
import { LIMITS } from '../../limits.js';
import type { Problem } from '../diagnostic.js';
import { suggestion } from '../suggest.js';
import { codePoint, quote } from '../wording.js';

/** There are more errors than one run shows. */
export const tooManyErrors = (): Problem => ({
  code: 'too-many-errors',
  message: `There are more errors than the limit of ${LIMITS.diagnostics} that one run shows.`,
  mend: 'Mend those above and check again.',
});

/** The file is missing or is not a regular file. */
export const unreadableFile = (path: string, reason: string): Problem => ({
  code: 'unreadable-file',
  message: `Cannot read ${path}: ${reason}.`,
  mend: 'Give the path of a YAML file. In a spec, a path starts from the folder of the file that holds it.',
});

/** One file is past its limit. */
export const fileTooLarge = (path: string, limit: number = LIMITS.fileBytes): Problem => ({
  code: 'file-too-large',
  message: `${path} is larger than the limit of ${limit / 2 ** 20} MB.`,
  mend: 'Check that this is the right file, or move part of it into a parent or a module.',
});

/** A character that was lost in an earlier change of encoding, or a control character. */
export const badEncoding = (character: string): Problem => ({
  code: 'bad-encoding',
  message:
    character === '\ufffd'
      ? 'The bytes here are not UTF-8.'
      : `The control character U+${codePoint(character)} cannot stand in a YAML file.`,
  mend: 'Save the file as plain text in UTF-8, and type this character again or remove it.',
});

/** YAML's own error. A common one is `: ` in unquoted text. */
export const yamlSyntax = (reason: string, mend?: string): Problem => ({
  code: 'yaml-syntax',
  message: `This is not valid YAML: ${reason}.`,
  mend: mend ?? 'Check the indentation here and just above, and that every quote and bracket is closed.',
});

export const markdownFence = (): Problem => ({
  code: 'markdown-fence',
  message: 'This line is a Markdown code fence, copied along with the YAML.',
  mend: 'Remove it, and the one that closes it.',
});

/** A comment is written as in JavaScript. */
export const slashComment = (marker: string): Problem => ({
  code: 'slash-comment',
  message: `${quote(marker)} starts no comment in YAML or JSON.`,
  mend: 'Remove the comment, or start each of its lines with `#`. If this is text, put it in double quotes.',
});

/** YAML's own warning. */
export const yamlWarning = (reason: string): Problem => ({
  code: 'yaml-warning',
  message: `YAML may misread this: ${reason}.`,
  mend: 'Remove it, or put the value in quotes.',
});

export const tabIndent = (): Problem => ({
  code: 'tab-indent',
  message: 'YAML does not allow a tab as indentation.',
  mend: 'Indent with spaces, here and throughout the file.',
});

/** A non-breaking or invisible space in a key or an expression. */
export const oddSpace = (character: string): Problem => ({
  code: 'odd-space',
  message: `This is a non-breaking or invisible space (U+${codePoint(character)}), often left by pasting.`,
  mend: 'Remove it, or type an ordinary space in its place.',
});

export const severalDocuments = (): Problem => ({
  code: 'several-documents',
  message: 'A second YAML document starts here, and a file holds only one.',
  mend: 'Remove the `---` or `...` between them, or move the rest to a file of its own.',
});

export const notAMap = (): Problem => ({
  code: 'not-a-map',
  message: 'The file should hold keys and their values, and it has none.',
  mend: 'Start with a line such as `name: My game`, with a space after the colon.',
});

/** Lists and maps are nested past their limit. */
export const tooDeep = (): Problem => ({
  code: 'yaml-too-deep',
  message: `Lists and maps are nested deeper than the limit of ${LIMITS.yamlDepth}.`,
  mend: 'Move the inner part into a definition under `define`.',
});

/** With its aliases written out, a file has too many values or characters. */
export const tooManyValues = (): Problem => ({
  code: 'yaml-too-large',
  message:
    `With its aliases written out, the file passes the limit of ${LIMITS.yamlNodes} values ` +
    `or ${LIMITS.yamlCharacters} characters.`,
  mend: 'Use fewer aliases of aliases. A name under `define` repeats a rule without copying it.',
});

/** A key is given twice. */
export const duplicateKey = (key: string): Problem => ({
  code: 'duplicate-key',
  message: `${quote(key)} is given twice.`,
  mend: 'Join the two into one, or rename or remove one of them.',
});

/** A key is a list or a map. */
export const complexKey = (): Problem => ({
  code: 'complex-key',
  message: 'A key must be a name.',
  mend: 'Write a name before the colon. If the whole line is text, put it in quotes.',
});

/** YAML drops a tag, as in `when: !stuck`. Write `when: not stuck`. */
export const yamlTag = (tag: string): Problem => ({
  code: 'yaml-tag',
  message: `YAML reads ${quote(tag)} as a tag and drops it from the value. Specs have no tags.`,
  mend: tag.startsWith('!!')
    ? 'Remove the tag.'
    : 'Write `not` for `!` in a condition, and put text in quotes.',
});

/** An alias has no anchor above it. */
export const unknownAlias = (name: string, anchors: readonly string[]): Problem => ({
  code: 'unknown-alias',
  message: `YAML reads ${quote(`*${name}`)} as an alias, and no finished value above has that anchor.`,
  mend: suggestion(name, anchors, 'Put text that starts with `*` in quotes.'),
});

export const badMerge = (): Problem => ({
  code: 'bad-merge',
  message: '`<<` takes a map or a list of maps.',
  mend: 'Give it the alias of a map, as in `<<: *base`.',
});

/** A key or an item has no value. Write `{}` for an empty map and `null` to remove. */
export const emptyValue = (key: string | undefined): Problem => ({
  code: 'empty-value',
  message: `${key === undefined ? 'This item' : quote(key)} has no value.`,
  mend:
    key === undefined
      ? 'Give it one, or remove the dash.'
      : 'Give it one, indented if it is on the next lines. Write `{}` for an empty map, or `null` to remove what is inherited.',
});

/** A comment cuts a value short, as in `name: Puzzle #1`. Put the value in quotes. */
export const cutByComment = (): Problem => ({
  code: 'cut-by-comment',
  message: 'YAML reads this `#` as the start of a comment, which cuts the value short.',
  mend: 'Put the whole value in double quotes. If a comment is meant, finish the value and put a space after the `#`.',
});

/** YAML splits an expression at its comma, as in `do: [put(mark, to)]`. Use block style or quotes. */
export const splitAtComma = (text: string): Problem => ({
  code: 'split-at-comma',
  message: `Inside \`[ ]\` or \`{ }\`, YAML splits ${quote(text)} at the comma.`,
  mend: 'Write the list or map in block style, one entry to a line, or put this value in double quotes.',
});

/** YAML ends a value at a bracket, as in `{ when: seeds[pit] > 0 }`. Use block style or quotes. */
export const bracketInFlow = (): Problem => ({
  code: 'bracket-in-flow',
  message: 'Inside `[ ]` or `{ }`, YAML ends a value at a bracket.',
  mend: 'Write the list or map in block style, one entry to a line, or put this value in double quotes.',
});

/** Text starts with a brace, as in `capture: {seat} takes it`. Put it in quotes. */
export const readAsMap = (text: string): Problem => ({
  code: 'read-as-map',
  message: `YAML reads ${quote(text)} as a map.`,
  mend: 'Put text that starts with `{` in double quotes. In a map, write `key: value` with a space after the colon.',
});

/** A value starts with a bracket, as in `path: [empty] north`. Put it in quotes or parentheses. */
export const readAsList = (text: string): Problem => ({
  code: 'read-as-list',
  message: `YAML reads ${quote(text)} as a list, and nothing may follow it.`,
  mend: 'Put the whole value in double quotes, or in parentheses if it is an expression or a path.',
});

/** A dash is indented under the item above it. Put the dashes in one column. */
export const joinedLine = (): Problem => ({
  code: 'joined-line',
  message: 'YAML joins this line to the value above, so its `-` starts no item.',
  mend: 'Line up the dashes of a list, under a key with nothing after its colon. To subtract, end the line above with the `-`.',
});
