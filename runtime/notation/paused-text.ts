/** The paused effects in a position string: the turn, what follows, and each frame as `name:value,value`, between slashes. */
import type { Model } from '../api/model.js';
import { AFTER_SETUP, type FrameValueInfo } from '../descriptor/index.js';
import { pauseOf, setPause, type Frame } from '../position/frames.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { thenValue } from '../state/paused.js';
import { escapeName, misread, NONE, parseValue, readMember, unescapeName, writeValue } from './value-text.js';

export function writePausedText(model: Model, p: MutablePosition): string {
  const pause = pauseOf(p);
  if (!pause) return NONE;
  const frames = pause.frames.map(({ info, values }) => {
    const texts = info.values.map(({ type }, i) =>
      values[i].map((raw) => writeValue(model, type, raw)).join('|'),
    );
    return `${escapeName(info.name)}:${texts.join(',')}`;
  });
  const then = pause.then > 0 ? writeValue(model, 'seat', pause.then) : (thenValue(pause.then) ?? NONE);
  return [writeValue(model, 'seat', pause.turn), pause.then < 0 ? `(${then})` : then, ...frames].join('/');
}

export function readPausedText(model: Model, p: MutablePosition, text: string): void {
  if (text === NONE) return;
  const refuse = (): never => misread('paused', text, 'as formatPosition wrote it');
  const readFrame = (written: string): Frame => {
    const [name, list = ''] = written.split(':');
    const info =
      model.descriptor.paused!.frames.find((frame) => frame.name === unescapeName(name)) ?? refuse();
    const texts = list.split(',');
    const read = ({ type, isSet, isNeverNone }: FrameValueInfo, i: number): number[] => {
      const given = texts[i] ?? refuse();
      return (isSet ? given.split('|').filter(Boolean) : [given]).map((member) => {
        const raw = parseValue(model, p, type, member);
        return raw === undefined || (isNeverNone && raw === 0) ? refuse() : raw;
      });
    };
    return { info, values: info.values.map(read) };
  };
  const [turn, then = NONE, ...frames] = text.split('/');
  const stage = Object.entries(AFTER_SETUP).find(([name]) => then === `(${name})`)?.[1];
  const pause = {
    turn: readMember(model, p, 'seat', turn, 'the turn of "paused"'),
    then: stage ?? parseValue(model, p, 'seat', then) ?? refuse(),
    frames: frames.map(readFrame),
  };
  if (!setPause(p, pause)) refuse();
}
