import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * The Encoding Standard's "decode", in which a byte order mark overrules `encoding` and is dropped.
 * Node 20's own `TextDecoder` reads Windows-1252 as Latin-1, and so loses its quotes and dashes.
 */
export function decodeText(bytes: Uint8Array, encoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252'): string {
  return legacyHookDecode(bytes, encoding);
}
