import type { VNode } from 'preact';
import { isError, type Finding } from '../../protocol.js';

export function Findings({ findings }: { findings: readonly Finding[] }): VNode {
  return (
    <ul class="findings">
      {findings.map((finding) => (
        <li>
          <p>
            <strong class={isError(finding) ? 'warning' : 'quiet'}>
              {'line' in finding
                ? `${finding.file.split(/[/\\]/).at(-1)}:${finding.line}:${finding.column}`
                : finding.code}
            </strong>{' '}
            {finding.message}
          </p>
          {'frame' in finding && <pre tabIndex={0}>{finding.frame}</pre>}
          <p class="quiet">{finding.mend}</p>
          {'related' in finding &&
            finding.related.map(({ file, line, note }) => (
              <p class="quiet">
                {file}:{line} {note}
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}
