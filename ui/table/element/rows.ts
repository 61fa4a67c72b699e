/** The buttons for the arguments that the picture has no place for. */
import type { Data, View } from '../../../runtime/index.js';
import { capitalised } from '../../narration/english.js';
import { isHidden, own } from '../../scene/data.js';
import { pieceScene } from '../../scene/diagram.js';
import type { Presentation } from '../../scene/presentation.js';
import type { Theme } from '../../scene/scene.js';
import { toSvg } from '../../scene/svg.js';
import { spoken } from '../../scene/text.js';
import type { MoveInput, Row } from '../input.js';
import type { Option } from '../picking.js';
import { routeColour } from '../routes.js';
import { chooserOf, isSame, keyOf, type Token } from '../tokens.js';
import { routeLabel, valueLabel } from '../words.js';
import { Buttons, type Button } from './buttons.js';
import { html, setChildren } from './dom.js';
import { piecesOf } from '../../scene/piece-stacks.js';

export interface RowContext {
  readonly presentation: Presentation;
  readonly view: View;
  readonly theme: Theme;
  readonly input: MoveInput;
  press(token: Token, depth: number): void;
}

function inOrder(options: readonly Option[]): readonly Option[] {
  const isNumeric = options.every(({ token }) => token.sort === 'number');
  return isNumeric ? options.toSorted((a, b) => Number(a.token.value) - Number(b.token.value)) : options;
}

/** A piece that is not changed is shown as it is. */
function pictureOf(
  { presentation, view, theme, input }: RowContext,
  { sort, value, argument }: Token,
): string | undefined {
  const standing = own(view.board, String(input.picking.picked.at(0)?.value));
  const counts = presentation.actions.some(({ args }) =>
    args.some(({ name, countsPieces }) => name === argument && countsPieces),
  );
  if (sort === 'number' && counts && standing && !isHidden(standing)) {
    const [top, ...under] = piecesOf(standing)
      .toReversed()
      .slice(0, Math.max(0, Number(value)));
    return (
      top &&
      toSvg(
        pieceScene(
          presentation,
          under.length > 0 ? { ...top, under: under.toReversed() as Data } : top,
          theme,
        ),
      )
    );
  }
  const kind = value ?? (standing && 'kind' in standing ? standing.kind : null);
  if (sort !== 'kind' || kind === null) return undefined;
  return toSvg(pieceScene(presentation, { kind: String(kind), owner: chooserOf(view) }, theme));
}

function buttonsOf(context: RowContext, { depth, options, picked }: Row): Button[] {
  const { presentation, view, input } = context;
  const { routes } = input;
  return inOrder(options).map(({ token, ways }) => {
    const route = routes.findIndex((it) => isSame(it.token, token));
    const words =
      token.sort === 'route'
        ? routeLabel(presentation, view, ways[0])
        : valueLabel(presentation, view, token);
    const label = token.sort === 'cell' ? words : capitalised(words);
    return {
      key: keyOf(token),
      label: route < 0 ? label : `${route + 1}. ${label}`,
      style: 'choice',
      onPress: () => context.press(token, depth),
      isPressed: picked.length > 0 ? picked.some((it) => isSame(it, token)) : undefined,
      picture: pictureOf(context, token),
      colour: route < 0 ? undefined : routeColour(route),
    };
  });
}

export class Rows {
  readonly element = html('div', { class: 'rows' });
  private made = new Map<string, { line: HTMLElement; buttons: Buttons }>();

  show(rows: readonly Row[], context: RowContext): void {
    const made: typeof this.made = new Map();
    for (const row of rows) {
      const asked = [...new Set(row.options.flatMap(({ token }) => token.argument ?? []))];
      const title = capitalised(asked.map(spoken).join(' or '));
      const key = `${row.depth} ${title}`;
      const buttons = this.made.get(key)?.buttons ?? new Buttons('options');
      const line =
        this.made.get(key)?.line ??
        html(
          'div',
          { class: 'row', role: 'group', 'aria-label': title || 'Action' },
          title && html('span', { class: 'quiet' }, title),
          buttons.element,
        );
      buttons.show(buttonsOf(context, row));
      made.set(key, { line, buttons });
    }
    this.made = made;
    setChildren(
      this.element,
      [...made.values()].map(({ line }) => line),
    );
  }
}
