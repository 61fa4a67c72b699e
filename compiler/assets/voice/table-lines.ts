/** The lines that the table shows: an action's `prompt` and `label`, and a variable's `says`. They are written as a voice's are. */
import type { GameDescriptor } from '../../../runtime/index.js';
import type { TableLine } from '../../../ui/index.js';
import { entriesOf, get, scalarsOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { locatorOf } from '../../1-parse/syntax/offsets.js';
import type { CheckedGame } from '../../2-analyze/index.js';
import { cardAttributesOf, lintWording } from './index.js';
import type { Setting, Slip } from './readings.js';
import { subjectsOf, type Subject } from './subjects.js';
import { conditionsOf, wordingOf } from './template.js';

const OTHERWISE = 'else';

export function compileTableLines({ ctx, actions }: CheckedGame, descriptor: GameDescriptor): TableLine[] {
  const subjects = subjectsOf(descriptor);
  const cardAttributes = cardAttributesOf(ctx, descriptor);
  const seatFacts = (subjects.get('start') as Subject).facts;

  /** One wording, or a map from conditions to wordings. An inherited one that no longer fits is dropped. */
  const linesOf = (id: string, node: Node | undefined, facts = seatFacts): TableLine[] => {
    const cases = node?.kind === 'map' ? entriesOf(node) : [{ key: undefined, value: node }];
    const lines = cases.flatMap(({ key, value }) =>
      scalarsOf(value).flatMap((text) => {
        const setting: Setting = {
          descriptor,
          cardAttributes,
          subject: { id, facts },
          module: text.span.file.module,
        };
        let isSound = true;
        const checked = <T>(at: ScalarNode, read: (slips: Slip[]) => T): T => {
          const slips: Slip[] = [];
          const result = read(slips);
          isSound &&= slips.length === 0;
          if (!at.span.file.via)
            for (const { problem, start, end } of slips)
              ctx.reporter.report(problem, locatorOf(at)(start, end));
          return result;
        };
        const when =
          !key || key.text === OTHERWISE
            ? []
            : checked(key, (slips) => conditionsOf(setting, key.text, slips, 0));
        const wording = checked(text, (slips) => wordingOf(setting, text.text, slips));
        lintWording([text], descriptor, ctx.reporter);
        return isSound ? [{ subject: id, when, wordings: [wording] }] : [];
      }),
    );
    return lines.sort((a, b) => b.when.length - a.when.length);
  };

  const ofActions = actions.flatMap(({ publicName, parts, phase, question }) => {
    if (question) return [];
    const written = (key: string): Node | undefined =>
      parts.map(({ node }) => get(node, key)).findLast(Boolean);
    const lines = [
      ...linesOf(`prompt.${publicName}`, written('prompt')),
      ...linesOf(`label.${publicName}`, written('label'), subjects.get(`action.${publicName}`)?.facts),
    ];
    return phase === 0 ? lines : lines.map((line) => ({ ...line, phase: ctx.names.phase[phase - 1] }));
  });
  const variables = entriesOf(get(get(ctx.spec.root, 'look'), 'variables'));
  return [
    ...ofActions,
    ...variables.flatMap(({ key, value }) => linesOf(`says.${key.text}`, get(value, 'says'))),
  ];
}
