/** The buttons for the arguments that the picture has no place for. */
import type { Data, Event, MaskedPiece, View } from '../../../runtime/index.js';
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
import { tileIn } from '../placing.js';
import { tileOf } from '../../scene/tiles.js';
import type { Offer } from '../offers.js';

export interface RowContext {
  readonly presentation: Presentation;
  readonly view: View;
  readonly theme: Theme;
  readonly input: MoveInput;
  /** Those of the last round. */
  readonly events: readonly Event[];
  press(token: Token, depth: number): void;
}

function inOrder(options: readonly Option[]): readonly Option[] {
  const isNumeric = options.every(({ token }) => token.sort === 'number');
  return isNumeric ? options.toSorted((a, b) => Number(a.token.value) - Number(b.token.value)) : options;
}

/** The tile that a feature is asked of: one that this action lays or names, or else the last that was laid. */
function tileAskedOf({ view, input, events }: RowContext): MaskedPiece | undefined {
  const { picked } = input.picking;
  const laid = picked.map(tileIn).findLast(Boolean);
  const cell =
    picked.findLast(({ sort }) => sort === 'cell')?.value ??
    events.findLast(({ type }) => type === 'put')?.at;
  const piece = laid
    ? { ...laid, owner: null }
    : typeof cell === 'string'
      ? own(view.board, cell)
      : undefined;
  return piece && !isHidden(piece) ? piece : undefined;
}

/** What a button stands for, as a piece. One that is not changed is shown as it is. */
function pieceOf(
  context: RowContext,
  { sort, value, argument }: Token,
  [{ name }]: readonly Offer[],
): MaskedPiece | undefined {
  const { presentation, view, input } = context;
  const found = own(view.board, String(input.picking.picked.at(0)?.value));
  const standing = found && !isHidden(found) ? found : undefined;
  const plan = presentation.actions.find((it) => it.name === name)?.args.find((it) => it.name === argument);
  if (plan?.countsPieces && standing) {
    const [top, ...under] = piecesOf(standing)
      .toReversed()
      .slice(0, Math.max(0, Number(value)));
    return under.length > 0 ? { ...top, under: under.toReversed() as Data } : top;
  }
  if (plan?.isFeature) {
    const tile = tileAskedOf(context);
    const { sides = [], middle } = (tile && tileOf({ presentation }, tile)) ?? {};
    if (value === null) return tile;
    return tile && [...sides.flat(), middle].includes(String(value))
      ? { ...tile, marker: chooserOf(view), marked: value }
      : undefined;
  }
  const kind = value ?? standing?.kind;
  return sort === 'kind' && kind !== undefined ? { kind: String(kind), owner: chooserOf(view) } : undefined;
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
    const piece = pieceOf(context, token, ways[0].offers);
    return {
      key: keyOf(token),
      label: route < 0 ? label : `${route + 1}. ${label}`,
      style: 'choice',
      onPress: () => context.press(token, depth),
      isPressed: picked.length > 0 ? picked.some((it) => isSame(it, token)) : undefined,
      picture: piece && toSvg(pieceScene(presentation, piece, context.theme)),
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
