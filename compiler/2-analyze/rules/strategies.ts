/** The `strategies` section: ways to play that a designer writes as lists of preferences, and enters as bots. */
import { DOMAINS, type Domain } from '../../../runtime/index.js';
import { entriesOf, get, itemsOf, scalarsOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode, Span } from '../../1-parse/read/tree.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import { constant, isSet, items, local } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { checkNode, syntaxOf } from '../expression.js';
import type { Action, Argument, Preference, Strategy } from '../model.js';
import { checkNumeric } from '../operators.js';
import { answerOf } from '../questions.js';
import { openScope, withName, type Scope } from '../scope.js';
import { scopeOfPart } from './amendments.js';
import { defineAside } from './asides.js';
import type { Choices } from './choices.js';

/** The other names that `--bots` takes. */
const TAKEN = /^(random|greedy|module|mcts|alphabeta|human|script|uci|level[-_]?\d)$/i;
const NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;

const shownArguments = ({ args }: Action): Argument[] => args.filter(({ hidden }) => !hidden);

/** What an argument can be in an action's text, if that can be listed. */
function wordsFor(ctx: Context, { variable: { type }, subset, byPlace }: Argument): string[] | undefined {
  const isListed = DOMAINS.includes(type as Domain) && type !== 'seat' && !(type === 'cell' && ctx.grows);
  if (!isListed || subset || byPlace) return undefined;
  return [...new Set(ctx.names[type as Domain].map((name) => name.replace(/#\d+$/, '')))];
}

/** The rules whose actions can begin with a text. */
function rulesTaking(ctx: Context, actions: readonly Action[], { text, span }: ScalarNode): Action[] {
  const [name, ...words] = text.trim().split(/\s+/);
  const playable = actions.filter(({ free }) => !free);
  let rules = playable.filter(({ publicName }) => publicName === name);
  if (rules.length === 0)
    ctx.failUnknown('action', name, span, [...new Set(playable.map((it) => it.publicName))]);
  for (const [i, word] of words.entries()) {
    if (rules.length === 0) break;
    const args = rules.flatMap((rule) => shownArguments(rule)[i] ?? []);
    const known = args.flatMap((argument) => wordsFor(ctx, argument) ?? []);
    rules = rules.filter((rule) => {
      const argument = shownArguments(rule).at(i);
      return argument && (wordsFor(ctx, argument)?.includes(word) ?? true);
    });
    if (args.length === 0)
      ctx.fail(
        badValue(
          `"${name}" has no argument that "${word}" could be.`,
          'Leave it out, or put a condition in "if".',
        ),
        span,
      );
    else if (rules.length === 0) ctx.failUnknown(String(args[0].variable.type), word, span, known);
  }
  return rules;
}

/** An argument that only another rule of the same name has is `none`, or empty. */
function scopeOf(
  ctx: Context,
  action: Action,
  namesakes: readonly Action[],
  choices: Choices | undefined,
  rule: string,
): Scope {
  const own = choices
    ? scopeOfPart(choices.scope, { rule, node: undefined, isShared: true }, choices.borrowed)
    : action.args.reduce(
        (scope, argument) => withName(scope, argument.variable.name, answerOf(argument)),
        openScope(ctx, rule, local(action.me)),
      );
  const absent = (argument: Argument): Expr => {
    const { type } = answerOf(argument);
    return isSet(type) ? items(type.of) : constant(0, type);
  };
  return namesakes
    .flatMap(shownArguments)
    .reduce(
      (scope, argument) =>
        scope.locals.has(argument.variable.name)
          ? scope
          : withName(scope, argument.variable.name, absent(argument)),
      own,
    );
}

function checkName(ctx: Context, name: string, span: Span): void {
  if (TAKEN.test(name))
    ctx.fail(badValue(`"${name}" is already the name of a player.`, 'Give the strategy another name.'), span);
  else if (!NAME.test(name))
    ctx.fail(
      badValue(
        `"${name}" cannot be written in --bots.`,
        'Begin with a letter, and use letters, digits, "_" and "-".',
      ),
      span,
    );
}

export function checkStrategies(
  ctx: Context,
  actions: readonly Action[],
  choices: readonly Choices[],
): Strategy[] {
  const checkPreference = (name: string, node: Node): Preference[] => {
    const [take] = scalarsOf(node.kind === 'map' ? get(node, 'take') : node);
    if (!take) return [];
    const rule = `strategies.${name}`;
    const taking = rulesTaking(ctx, actions, take);
    const rules = taking.map((action) => {
      const scope = scopeOf(ctx, action, taking, choices.at(actions.indexOf(action)), rule);
      const define = (key: string, check: (value: Node) => Expr): string | undefined => {
        const value = get(node, key);
        return (
          value && defineAside(scope, actions, action, `strategy_${action.name}_${key}`, rule, value, check)
        );
      };
      return {
        action,
        holds: define('if', (value) => checkNode(scope, value, 'boolean')),
        best: define('best', (value) => checkNumeric(scope, syntaxOf(ctx, value))),
      };
    });
    return [{ takes: take.text.trim().split(/\s+/).join(' '), rules }];
  };
  return entriesOf(get(ctx.spec.root, 'strategies')).flatMap(({ key: { text: name, span }, value }) => {
    const { diagnostics } = ctx.reporter;
    const before = diagnostics.length;
    checkName(ctx, name, span);
    const preferences = itemsOf(value).flatMap((item) => checkPreference(name, item));
    // A parent cannot know what its variant changes, so a strategy that no longer fits is left out.
    if (!span.file.via || diagnostics.length === before) return { name, preferences };
    diagnostics.length = before;
    return [];
  });
}
