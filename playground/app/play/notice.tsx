import type { VNode } from 'preact';
import type { Notice } from './game-store.js';

export function NoticeLine({ notice: { text, blame } }: { notice: Notice }): VNode {
  return (
    <p class="notice">
      {text}
      {blame && (
        <span class="blame">
          <span title={blame.file}>
            {blame.rule} at {blame.file.split(/[/\\]/).at(-1)}:{blame.line}
          </span>
          <code>{blame.text}</code>
        </span>
      )}
    </p>
  );
}
