/** Reads PNG and JPEG files, which are known by their first bytes whatever they are called. */
import type { Art } from '../../../ui/index.js';
import { UnusableImage } from './svg-reader.js';

/** A small file can unpack to a vast picture. */
const LONGEST_SIDE = 4096;
const PNG_START = '89504e470d0a1a0a';
const JPEG_START = 'ffd8ff';
/** The markers of baseline, extended and progressive frames. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];

function pngSize(bytes: Buffer): number[] | undefined {
  return bytes.length >= 24 ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : undefined;
}

function jpegSize(bytes: Buffer): number[] | undefined {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2))
    if (JPEG_FRAMES.includes(bytes[at + 1])) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
  return undefined;
}

export function readRaster(bytes: Buffer): Art {
  const start = bytes.subarray(0, 8).toString('hex');
  const size =
    start === PNG_START ? pngSize(bytes) : start.startsWith(JPEG_START) ? jpegSize(bytes) : undefined;
  if (!size || size.includes(0)) throw new UnusableImage('it is neither a PNG nor a JPEG file');
  if (Math.max(...size) > LONGEST_SIDE) throw new UnusableImage(`it is over ${LONGEST_SIDE} pixels a side`);
  const href = `data:image/${start === PNG_START ? 'png' : 'jpeg'};base64,${bytes.toString('base64')}`;
  const attributes = { width: String(size[0]), height: String(size[1]), href };
  return { viewBox: [0, 0, ...size], elements: [{ tag: 'image', attributes, children: [] }] };
}
