/** Who plays, how the next game begins, and its ledger. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { newSeed, SPECTATOR, type OptionMeta, type State, type Viewer } from '../../../runtime/index.js';
import { capitalised, spoken } from '../../../ui/index.js';
import { formatAddress, isPrivate, readPlain } from '../../table/address.js';
import {
  controllerOf,
  CONTROLLERS,
  PERSON,
  type Controller,
  type GameRecord,
} from '../../table/game-record.js';
import { download } from '../browser.js';
import { seatName } from '../play/game-store.js';
import { Field, Select, Switch } from './fields.js';
import type { PanelProps } from './game.js';

type Options = State['options'];

const LARGEST_LEDGER = 20_000_000;

export const CONTROLLER_CHOICES = CONTROLLERS.map((name): [Controller, string] => [
  name,
  name === PERSON ? 'Person' : `Bot, ${name.replace('-', ' ')}`,
]);

function Seats({ gameStore, moveInput, shown }: PanelProps): VNode {
  const gameRecord = gameStore.gameRecord.value;
  const seats = [...shown.view.names.keys()];
  const seatTo = (seat: number, controller: Controller): void =>
    gameStore.tell({
      ...gameRecord,
      controllers: seats.map((other) => (other === seat ? controller : controllerOf(gameRecord, other))),
    });
  return (
    <>
      <h2>Seats</h2>
      {seats.map((seat) => (
        <Select
          label={seatName(shown, seat)}
          value={controllerOf(gameRecord, seat)}
          choices={CONTROLLER_CHOICES}
          onChange={(controller) => seatTo(seat, controller)}
        />
      ))}
      <Select<Viewer | undefined>
        label="View as"
        value={gameStore.viewAs.value}
        choices={[
          [undefined, 'Person to play'],
          ...seats.map((seat) => [seat, seatName(shown, seat)] as const),
          [SPECTATOR, 'Spectator'],
        ]}
        onChange={(viewer) => (gameStore.viewAs.value = viewer)}
      />
      <Switch
        label="Confirm each move"
        isOn={moveInput.confirms.value}
        onChange={(isOn) => (moveInput.confirms.value = isOn)}
      />
    </>
  );
}

interface OptionProps {
  readonly name: string;
  readonly option: OptionMeta;
  readonly value: Options[string];
  readonly onChange: (value: Options[string]) => void;
}

function OptionField({
  name,
  option: { type, values, labels, min, max, about },
  value,
  onChange,
}: OptionProps): VNode {
  const named = { label: capitalised(spoken(name)), about };
  if (type === 'boolean') return <Switch {...named} isOn={value === true} onChange={onChange} />;
  if (values) {
    const choices = values.map(
      (choice, i) => [choice, labels?.[i] ?? capitalised(spoken(String(choice)))] as const,
    );
    return <Select {...named} value={value} choices={choices} onChange={onChange} />;
  }
  return (
    <Field {...named}>
      <input
        type="number"
        required
        {...{ min, max }}
        step={type === 'decimal' ? 'any' : 1}
        defaultValue={String(value)}
        onChange={({ currentTarget }) =>
          currentTarget.checkValidity() && onChange(currentTarget.valueAsNumber)
        }
      />
    </Field>
  );
}

function NewGame({ gameStore, shown: { meta, state, seatCounts, gameRecord } }: PanelProps): VNode {
  const options = useSignal<Options>(gameRecord.opening.options);
  const counts = useSignal(seatCounts);
  const wanted = useSignal(state.names.length);
  const seed = useRef<HTMLInputElement>(null);
  useEffect(() => {
    void gameStore.ask('seatsFor', options.value).then((allowed) => allowed && (counts.value = allowed));
  }, [options.value]);
  const seats = counts.value.includes(wanted.value) ? wanted.value : counts.value[0];

  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const text = seed.current?.value.trim() ?? '';
    const typed = readPlain(text);
    gameStore.begin({
      seats: seats === counts.value[0] ? undefined : seats,
      seed: text === '' ? newSeed() : typeof typed === 'number' ? typed : text,
      options: Object.fromEntries(
        Object.entries(options.value).filter(
          ([name, value]) => meta.options[name] && value !== meta.options[name].default,
        ),
      ),
    });
  };

  return (
    <form onSubmit={onSubmit}>
      <h2>New game</h2>
      {counts.value.length > 1 && (
        <Select
          label="Players"
          value={seats}
          choices={counts.value.map((count) => [count, String(count)])}
          onChange={(count) => (wanted.value = count)}
        />
      )}
      {Object.entries(meta.options).map(([name, option]) => (
        <OptionField
          key={name}
          {...{ name, option }}
          value={options.value[name] ?? option.default}
          onChange={(value) => (options.value = { ...options.value, [name]: value })}
        />
      ))}
      <Field
        label="Seed"
        about={
          isPrivate(meta) && !state.ending
            ? "This game's seed is hidden until it ends."
            : `This game's seed is ${gameRecord.opening.seed}.`
        }
      >
        <input ref={seed} placeholder="Random" autoComplete="off" />
      </Field>
      <button class="primary">Start a new game</button>
    </form>
  );
}

function LinkButton({ shown: { meta, gameRecord } }: PanelProps): VNode {
  // The link goes with the next move, so that it is not left for the next person at the screen.
  const asked = useSignal<GameRecord | undefined>(undefined);
  const link = new URL(`#${formatAddress(gameRecord)}`, location.href).href;
  const copy = (): void => {
    asked.value = gameRecord;
    // The clipboard may be missing or forbidden, and the link is shown in any case.
    navigator.clipboard?.writeText(link).catch(() => undefined);
  };
  const about = isPrivate(meta) ? 'Whoever has it can work out every secret and every draw.' : undefined;
  return (
    <>
      <h2>Link</h2>
      <div class="row">
        <button onClick={copy}>Copy a link to this game</button>
      </div>
      {asked.value === gameRecord && (
        <Field label="Link to this game" about={about}>
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </Field>
      )}
    </>
  );
}

function LedgerButtons({ gameStore, shown }: PanelProps): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const save = async (): Promise<void> => {
    const ledger = await gameStore.ask('ledger', shown.gameRecord);
    if (ledger !== undefined) download(`${shown.meta.id}.jsonl`, 'application/jsonl', ledger);
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.item(0);
    input.value = '';
    if (!file) return;
    if (file.size > LARGEST_LEDGER) {
      gameStore.notice.value = {
        text: `${file.name} has more than ${LARGEST_LEDGER / 1e6} MB, and was not opened.`,
      };
      return;
    }
    const opened = await gameStore.ask('openLedger', await file.text());
    if (opened) gameStore.tell(opened.gameRecord, opened.doubt);
  };
  return (
    <>
      <h2>Ledger</h2>
      <div class="row">
        <button onClick={save}>Save the ledger</button>
        <button onClick={() => chooser.current?.click()}>Open a ledger</button>
        <input type="file" hidden ref={chooser} onChange={({ currentTarget }) => void open(currentTarget)} />
      </div>
      <p class="quiet">
        Fingerprint <code class="fingerprint">{shown.fingerprint}</code>
      </p>
    </>
  );
}

export function SetupPanel(props: PanelProps): VNode {
  return (
    <>
      <Seats {...props} />
      <NewGame {...props} key={JSON.stringify([props.shown.gameRecord.opening, props.shown.meta.options])} />
      <LinkButton {...props} />
      <LedgerButtons {...props} />
    </>
  );
}
