/** The input that the picture has no place for, as buttons. */
import type { VNode } from 'preact';
import { capitalised, pieceScene, spoken } from '../../../ui/index.js';
import { completeOffers, keyOf, optionsOf, type Option, type Token } from '../../table/picking.js';
import { theme } from '../browser.js';
import { Picture } from '../picture.js';
import type { Seated } from './seated.js';
import { seatName, type Shown } from './game-store.js';

const MOST_BUTTONS = 14;

export function actionLabel(text: string): string {
  return capitalised(spoken(text));
}

export function tokenLabel(shown: Shown, { sort, value }: Token): string {
  if (sort === 'seat') return seatName(shown, value as number);
  if (sort === 'boolean') return value ? 'Yes' : 'No';
  return sort === 'cell' || sort === 'card' ? String(value) : actionLabel(String(value));
}

function labelOf(shown: Shown, { token, offers }: Option): string {
  return token.sort === 'name' && offers.length === 1
    ? actionLabel(offers[0].text)
    : tokenLabel(shown, token);
}

function inOrder(options: readonly Option[]): readonly Option[] {
  const isNumeric = options.every(({ token }) => token.sort === 'number');
  return isNumeric ? options.toSorted((a, b) => Number(a.token.value) - Number(b.token.value)) : options;
}

export function Choices({ moveInput, shown }: Seated & { shown: Shown }): VNode {
  const { picking } = moveInput.progress.value;
  const options = inOrder(optionsOf(picking).filter(({ isPointed }) => !isPointed));
  const asked = [...new Set(options.flatMap(({ token }) => token.argument ?? []))]
    .map(actionLabel)
    .join(' or ');
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    moveInput.point([options[Number(new FormData(event.target as HTMLFormElement).get('choice'))].token]);
  };

  return (
    <>
      {asked && <span class="quiet">{asked}</span>}
      {options.length > MOST_BUTTONS ? (
        <form class="row" onSubmit={onSubmit} key={picking.picked.length}>
          <select name="choice" aria-label={asked || 'Action'}>
            {options.map((option, index) => (
              <option value={index}>{labelOf(shown, option)}</option>
            ))}
          </select>
          <button>Choose</button>
        </form>
      ) : (
        options.map((option) => {
          const { token, offers } = option;
          const piece = { kind: String(token.value), owner: shown.actor ?? null };
          return (
            <button
              key={keyOf(token)}
              class={offers[0].action.free ? 'plain' : 'choice'}
              onClick={() => moveInput.point([token])}
            >
              {token.sort === 'kind' && (
                <Picture scene={pieceScene(shown.bundle.presentation, piece, theme.value)} />
              )}
              {labelOf(shown, option)}
            </button>
          );
        })
      )}
      {completeOffers(picking).map((offer) => (
        <button key={offer.text} class="primary" onClick={() => moveInput.choose(offer)}>
          {actionLabel(offer.text)}
        </button>
      ))}
      {picking.picked.length > 0 && (
        <button class="plain" onClick={() => moveInput.clear()}>
          Cancel
        </button>
      )}
    </>
  );
}
