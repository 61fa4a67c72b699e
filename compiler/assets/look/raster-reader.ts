/** Reads PNG and JPEG files, which are known by their first bytes whatever they are called. */
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import type { Art } from '../../../ui/index.js';
import { UnusableImage } from './svg-reader.js';

/** A small file can unpack to a vast picture. */
const LONGEST_SIDE = 4096;

function sizeOf(bytes: Buffer): { type: string; size: number[] } {
  const reader = [PNG, JPG].find((format) => bytes.length >= 24 && format.validate(bytes));
  const { width = 0, height = 0 } = reader?.calculate(bytes) ?? {};
  if (width === 0 || height === 0) throw new Error('The picture has no size.');
  return { type: reader === PNG ? 'png' : 'jpeg', size: [width, height] };
}

export function readRaster(bytes: Buffer): Art {
  let found;
  try {
    found = sizeOf(bytes);
  } catch {
    throw new UnusableImage('it is neither a PNG nor a JPEG file');
  }
  const { type, size } = found;
  if (Math.max(...size) > LONGEST_SIDE) throw new UnusableImage(`it is over ${LONGEST_SIDE} pixels a side`);
  const href = `data:image/${type};base64,${bytes.toString('base64')}`;
  const attributes = { width: String(size[0]), height: String(size[1]), href };
  return { viewBox: [0, 0, ...size], elements: [{ tag: 'image', attributes, children: [] }] };
}
