/** What a table offers besides its moves. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../client/index.js';
import { Check } from './fields.js';
import { Invitation } from './invitation.js';
import { ReportForm } from './report.js';
import { attempt, publicUrl } from './session.js';
import { prefer, preferences } from './storage.js';
import { clockRule } from './words.js';

interface Props {
  readonly table: Table;
}

export function GalleryTalk({ table }: Props): VNode | null {
  if (!table.info.players.some(({ id, isHost }) => isHost && id === table.player)) return null;
  return (
    <Check
      checked={table.info.galleryTalks}
      onChange={(allowed) => void attempt(table.letGalleryTalk(allowed))}
    >
      Let the gallery talk
    </Check>
  );
}

export function Transfer({ table }: Props): VNode {
  const [words, setWords] = useState('');
  return (
    <div>
      <button onClick={() => void attempt(table.transfer().then(setWords))}>Move to another device</button>
      {words && (
        <p role="status">
          Open {publicUrl.value} there, and within ten minutes type these words under Join a table.
          <b class="line words">{words}</b>
        </p>
      )}
    </div>
  );
}

export function Menu({ table }: Props): VNode {
  const { motion, confirms } = preferences.value;
  const { clock, code } = table.info;
  return (
    <div class="stack">
      {clock && <p>{clockRule(clock)}</p>}
      <Check checked={motion} onChange={(checked) => prefer({ motion: checked })}>
        Animate moves
      </Check>
      <Check checked={confirms} onChange={(checked) => prefer({ confirms: checked })}>
        Confirm each move
      </Check>
      <GalleryTalk table={table} />
      {table.seat !== null && <Transfer table={table} />}
      {table.seat !== null && <ReportForm table={table} />}
      <details>
        <summary>Invite others to watch</summary>
        <Invitation code={code} />
      </details>
    </div>
  );
}
