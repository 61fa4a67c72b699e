/** A state's paused effects, to and from JSON. */
import type { Model } from '../api/model.js';
import type { State } from '../contract.js';
import { AFTER_SETUP, type FrameValueInfo } from '../descriptor/index.js';
import { pauseOf, setPause, type Frame } from '../position/frames.js';
import { damaged, listAt, memberAt, recordAt } from './checked.js';
import { frozenCopy, isRecord, own } from './json.js';

const KEYS = ['turn', 'then', 'frames'];

/** What follows the paused effects, as a state and a position string write it. */
export function thenValue(then: number): number | keyof typeof AFTER_SETUP | null {
  if (then >= 0) return then === 0 ? null : then - 1;
  return then === AFTER_SETUP.enter ? 'enter' : 'start';
}

export function writePaused(model: Model): State['paused'] {
  const pause = pauseOf(model.p);
  if (!pause) return undefined;
  const frames = pause.frames.map(({ info, values }) => ({
    at: info.name,
    values: Object.fromEntries(
      info.values.map(({ name, type, isSet }, i) => {
        const decoded = values[i].map((raw) => model.decode(type, raw));
        return [name, isSet ? decoded : decoded[0]];
      }),
    ),
  }));
  return frozenCopy({ turn: pause.turn - 1, then: thenValue(pause.then), frames });
}

export function loadPaused(model: Model, value: unknown): void {
  if (value === undefined) return;
  const { turn, then, frames } = recordAt(model, 'paused', value, KEYS);
  const pause = {
    turn: memberAt(model, 'paused.turn', 'seat', turn),
    then:
      then === 'enter' || then === 'start'
        ? AFTER_SETUP[then]
        : then === null
          ? 0
          : memberAt(model, 'paused.then', 'seat', then),
    frames: listAt('paused.frames', frames).map((frame, i) => readFrame(model, `paused.frames.${i}`, frame)),
  };
  if (!setPause(model.p, pause)) damaged('paused.frames', frames, 'the frames that resolve stored');
}

function readFrame(model: Model, path: string, frame: unknown): Frame {
  if (!isRecord(frame) || !isRecord(frame.values)) damaged(path, frame, 'an object with "at" and "values"');
  const { at, values } = frame;
  const info =
    model.descriptor.paused!.frames.find(({ name }) => name === at) ??
    damaged(`${path}.at`, at, "a place where this game's rules can pause");
  const read = ({ name, type, isSet, isNeverNone }: FrameValueInfo): number[] => {
    const [where, given] = [`${path}.values.${name}`, own(values, name)];
    return (isSet ? listAt(where, given) : [given]).map((member) => {
      const raw = model.encode(model.p, type, member);
      return raw === undefined || (isNeverNone && raw === 0) ? damaged(where, member, `a ${type}`) : raw;
    });
  };
  return { info, values: info.values.map(read) };
}
