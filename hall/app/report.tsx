import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Report, Table } from '../client/index.js';
import { LONGEST } from '../protocol.js';
import { submitting } from './fields.js';
import { useAnswer, useTicks, useWork } from './session.js';

const REFRESH_MS = 10_000;
const LONGEST_SIDE = 1600;

/** A phone's picture as a JPEG that the hall will take. Drawing it again also drops where it was taken. */
async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('That file is no picture that this browser can read.');
  });
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.7) {
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')!.drawImage(image, 0, 0, width, height);
    const url = canvas.toDataURL('image/jpeg', 0.8);
    if (url.length <= LONGEST.picture) return url;
  }
}

export function Replies({ reports }: { reports: readonly Report[] }): VNode {
  return (
    <>
      {reports.map(({ id, round, happened, reply }) => (
        <blockquote key={id}>
          <span class="line quiet">
            {happened ? `You wrote at round ${round}: ${happened}` : 'You called the keeper.'}
          </span>
          {reply ? `The keeper replies: ${reply}` : 'The keeper has it, and has not replied yet.'}
        </blockquote>
      ))}
    </>
  );
}

export function ReportForm({ table }: { table: Table }): VNode {
  const [sent, setSent] = useState(0);
  const reports = useAnswer(() => table.reports(), [sent, useTicks(REFRESH_MS)]);
  const [isBusy, run] = useWork();
  const send = async (fields: FormData, form: HTMLFormElement): Promise<void> => {
    const file = fields.get('picture') as File;
    const [happened, expected] = ['happened', 'expected'].map((name) => String(fields.get(name)));
    await table.report({ happened, expected, picture: file.size > 0 ? await shrunk(file) : undefined });
    form.reset();
    setSent(sent + 1);
  };
  return (
    <>
      <details>
        <summary>Report a problem</summary>
        <form class="stack" onSubmit={submitting((fields, form) => run(() => send(fields, form)))}>
          <label class="field">
            What happened
            <textarea name="happened" required maxLength={LONGEST.report} />
          </label>
          <label class="field">
            What you expected
            <textarea name="expected" maxLength={LONGEST.report} />
          </label>
          <label class="field">
            A picture, if you have one
            <input name="picture" type="file" accept="image/*" />
          </label>
          <button disabled={isBusy}>Send to the keeper</button>
        </form>
      </details>
      <Replies reports={reports ?? []} />
    </>
  );
}
