import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { toString as drawQrCode } from 'qrcode';
import { publicUrl, useAnswer } from './session.js';

export function Invitation({ code }: { code: string }): VNode {
  const link = `${publicUrl.value}/join/${code}`;
  const svg = useAnswer(() => drawQrCode(link, { type: 'svg', margin: 3 }), [link]);
  const [isCopied, setCopied] = useState(false);
  return (
    <div class="invitation">
      <div class="stack">
        <span class="code">{code}</span>
        <a href={link}>{link}</a>
        {/* A page that came over plain HTTP has no clipboard. */}
        {isSecureContext && (
          <button onClick={() => void navigator.clipboard.writeText(link).then(() => setCopied(true))}>
            {isCopied ? 'Copied' : 'Copy the link'}
          </button>
        )}
      </div>
      <img
        alt="The link as a QR code"
        width={144}
        height={144}
        src={svg && `data:image/svg+xml,${encodeURIComponent(svg)}`}
      />
    </div>
  );
}
