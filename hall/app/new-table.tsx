import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OptionMeta } from '../../runtime/index.js';
import { capitalised, spaced } from '../../ui/index.js';
import type { BotName, Clock, GameListing, Hall } from '../client/index.js';
import { Check, ownName, Select } from './fields.js';
import { enter, useAnswer, useWork } from './session.js';
import { BOT_CHOICES, CLOCKS, clockText } from './words.js';

type Value = OptionMeta['default'];

interface OptionProps {
  readonly name: string;
  readonly option: OptionMeta;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function OptionField({
  name,
  option: { type, values, labels, min, max, about, default: usual },
  value,
  onChange,
}: OptionProps): VNode {
  const label = capitalised(spaced(name));
  return (
    <div>
      {type === 'boolean' ? (
        <Check checked={value === true} onChange={onChange}>
          {label}
        </Check>
      ) : values ? (
        <Select
          label={label}
          choices={values.map((it, i) => [it, labels?.[i] ?? spaced(String(it))])}
          value={value}
          onChange={onChange}
        />
      ) : (
        <label class="field">
          {label}
          <input
            type="number"
            {...{ min, max, defaultValue: Number(usual), step: type === 'decimal' ? 'any' : 1 }}
            onInput={({ currentTarget }) =>
              onChange(currentTarget.value === '' ? usual : currentTarget.valueAsNumber)
            }
          />
        </label>
      )}
      {about && <small>{about}</small>}
    </div>
  );
}

function GameField({
  games,
  id,
  onChange,
}: {
  games: readonly GameListing[];
  id: string;
  onChange: (id: string) => void;
}): VNode {
  const families = [...new Set(games.map(({ family }) => family ?? ''))].sort();
  return (
    <label class="field">
      Game
      <select value={id} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {families.map((family) => (
          <optgroup label={capitalised(family || 'made here')}>
            {games.map(
              (game) => (game.family ?? '') === family && <option value={game.id}>{game.name}</option>,
            )}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function Settings({ hall, id }: { hall: Hall; id: string }): VNode {
  const meta = useAnswer(() => hall.game(id), []);
  const [options, setOptions] = useState<Record<string, Value>>({});
  const [bot, setBot] = useState<BotName>('level-2');
  const [time, setTime] = useState<Clock>();
  const [onTimeout, setOnTimeout] = useState<Clock['onTimeout']>('lose');
  const [isBusy, run] = useWork();
  const settings = { name: ownName(), options, clock: time && { ...time, onTimeout } };
  return (
    <>
      <p class="quiet about">{meta ? meta.about.split(/\n\s*\n/)[0] : 'Loading the rules…'}</p>
      <details open={meta?.options.level?.labels !== undefined}>
        <summary>Options</summary>
        <div class="stack">
          {Object.entries(meta?.options ?? {}).map(([name, option]) => (
            <OptionField
              {...{ name, option }}
              value={Object.hasOwn(options, name) ? options[name] : option.default}
              onChange={(value) => setOptions({ ...options, [name]: value })}
            />
          ))}
          <Select label="The bot's strength" choices={BOT_CHOICES} value={bot} onChange={setBot} />
          <Select<Clock | undefined>
            label="Clock"
            choices={[[undefined, 'None'], ...CLOCKS.map((clock) => [clock, clockText(clock)] as const)]}
            value={time}
            onChange={setTime}
          />
          {time && (
            <Select<Clock['onTimeout']>
              label="When a player's time runs out"
              choices={[
                ['lose', 'They lose'],
                ['bot', 'A bot takes over'],
              ]}
              value={onTimeout}
              onChange={setOnTimeout}
            />
          )}
        </div>
      </details>
      <div class="row">
        <button
          class="primary"
          disabled={isBusy}
          onClick={() => run(() => hall.playNow(id, { ...settings, bot }).then(enter))}
        >
          {meta?.seats.max === 1 ? 'Play now' : 'Play now against the bot'}
        </button>
        <button disabled={isBusy} onClick={() => run(() => hall.open(id, settings).then(enter))}>
          Open a table
        </button>
      </div>
    </>
  );
}

export function NewTable({ hall }: { hall: Hall }): VNode {
  const games = useAnswer(() => hall.games(), [])?.games ?? [];
  const [chosen, choose] = useState<string>();
  const id = chosen ?? (games.find(({ family }) => !family) ?? games.at(0))?.id;
  return (
    <section class="card">
      <h2>{games.length === 1 ? games[0].name : 'A new game'}</h2>
      {id && games.length > 1 && <GameField games={games} id={id} onChange={choose} />}
      {id && <Settings key={id} hall={hall} id={id} />}
    </section>
  );
}
