import type { IrFunction } from './nodes.js';

/** The rule at the end of an `about`, as `actions.sow (my-game.yaml:12)`, or the quoted name of a function. */
const SUBJECT = /(?:[^\s`]+ \(.*:\d+\)|`\w+`)$/s;

/** The `about` of a function that is made from another. It names the rule once, however many copies lie between. */
export function derivedAbout(relation: string, { name, about }: Pick<IrFunction, 'name' | 'about'>): string {
  const camelCase = name.replace(/[^a-z\d]+(.?)/gi, (_, letter: string) => letter.toUpperCase());
  return `${relation} ${SUBJECT.exec(about)?.[0] ?? `\`${camelCase}\``}`;
}
