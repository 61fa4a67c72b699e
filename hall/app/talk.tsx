import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Table } from '../client/index.js';
import { LONGEST } from '../protocol.js';
import { submitting } from './fields.js';
import { Log } from './log.js';
import { attempt } from './session.js';
import { saveSeat } from './storage.js';
import { namesAt } from './words.js';

export function TalkPanel({ table }: { table: Table }): VNode {
  const { info, talk, seat } = table;
  const [to, setTo] = useState<readonly number[]>([]);
  useEffect(() => void (table.token && saveSeat(table.code, { read: talk.length })), [talk.length]);
  const others = info.players.filter((player) => player.isPerson && seat !== null && player.seat !== seat);
  const say = (fields: FormData, form: HTMLFormElement): void => {
    const text = String(fields.get('text'));
    const input = form.elements.namedItem('text') as HTMLInputElement;
    input.value = '';
    void attempt(table.say(text, { to: to.length > 0 ? to : undefined })).then(
      (isSent) => isSent || (input.value ||= text),
    );
  };
  return (
    <>
      <Log label="Talk">
        {talk.map((line, index) => (
          <>
            {line.round !== (talk[index - 1]?.round ?? 0) && <small>After round {line.round}</small>}
            <p>
              <b>
                <bdi>{line.name}</bdi>
              </b>
              {line.to && <i class="quiet"> to {namesAt(info, line.to)}</i>} <bdi>{line.text}</bdi>
            </p>
          </>
        ))}
      </Log>
      {others.length > 0 && (
        <fieldset class="row">
          <legend class="quiet">{to.length > 0 ? 'Only to' : 'To everyone, or only to'}</legend>
          {others.map(({ name, seat: other }) => (
            <button
              aria-pressed={to.includes(other!)}
              onClick={() => setTo(to.includes(other!) ? to.filter((it) => it !== other) : [...to, other!])}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      {table.player !== null || info.galleryTalks ? (
        <form class="row" onSubmit={submitting(say)}>
          <input
            class="grow"
            name="text"
            aria-label="Message"
            required
            maxLength={LONGEST.talk}
            autocomplete="off"
          />
          <button>Say</button>
        </form>
      ) : (
        <p class="quiet">The host has not let the gallery talk.</p>
      )}
    </>
  );
}
