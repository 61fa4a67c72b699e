import type { Logger } from 'pino';
import type { StoredReport } from './store/store.js';

const PATIENCE_MS = 10_000;

/** Chat services show `text` or `content` and read markup in it, so the player's own words go in other fields. */
export function notifier(webhook: string | undefined, log: Logger): (report: StoredReport) => void {
  return ({ kind, id, code, round, name, happened, expected }) => {
    const text =
      kind === 'call'
        ? `Table ${code} holds a seat for you. Take it with: rulewright hall token ${code} Keeper`
        : `Table ${code} has a report at round ${round}. See it with: rulewright hall open ${id}`;
    log.info(text);
    if (!webhook) return;
    fetch(webhook, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text, content: text, kind, id, code, round, name, happened, expected }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
      .then(async ({ ok, status, body }) => {
        await body?.cancel();
        if (!ok) throw new Error(`It answered ${status}.`);
      })
      .catch(({ message }: Error) => log.warn({ problem: message }, `The webhook was not told of ${id}.`));
  };
}
