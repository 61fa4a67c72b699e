/** Names that mean something to JavaScript, and texts that would end a string or a comment, are harmless everywhere. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emit, instantiate, printModules, type EmittedModule } from '../../compiler/5-emit/index.js';
import { optimise } from '../../compiler/4-optimize/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { narrate } from '../../exports/chronicle.js';
import { record, replay } from '../../exports/ledger.js';
import { sceneOf, toSvg } from '../../ui/scene/index.js';
import { pictureOf } from '../../ui/text/board.js';
import { complaints } from '../compiler/5-emit/complaints.js';
import { playBriefly } from './exercise.js';
import { Luck } from './luck.js';

const TEMPLATE = readFileSync(new URL('awkward.yaml', import.meta.url), 'utf8');
const PLACES = [...new Set(TEMPLATE.match(/\bN_[a-z]+/g))];
const NAMES = [
  'constructor',
  '__proto__',
  'class',
  'toString',
  'valueOf',
  'undefined',
  'eval',
  'p',
  'length',
  '名前',
];
const TEXTS = ['*/`${x}`/*', '</script><x\\"\'&', '__proto__', 'constructor'];
/** Each name may have one meaning in a spec, so it takes a spec for each place to see every name there. */
const STRIDE = Number(process.env.NAME_STRIDE ?? 4);

/** A text of the voice has placeholders, so it gets no braces. */
const specWith = (names, text): string =>
  TEMPLATE.replace(/\bN_[a-z]+/g, (place) => names.get(place) ?? `my_${place.slice(2)}`).replace(
    /\bT_[a-z]+/g,
    (place) =>
      JSON.stringify(
        place === 'T_voice' ? text.replace(/[{}]/g, '') : place === 'T_cell' ? `${text}1` : text,
      ),
  );

/** Plays, tells, draws and records a game, and gives what must not depend on its names. */
async function lifeOf({ program, voice, present }): Promise<{ modules: EmittedModule[]; course: unknown }> {
  const modules = emit(optimise(program));
  const game = await instantiate(modules);
  const states = playBriefly(game, new Luck(1), 12);
  const presentation = JSON.parse(JSON.stringify(present()));
  for (const state of states) {
    const view = game.view(state, 0);
    const svg = toSvg(sceneOf(presentation, view, { events: game.events(state, 0) }));
    const told = narrate(game, state, 0, JSON.parse(JSON.stringify(voice)));
    expect(svg).not.toMatch(/<\/script|<x/);
    expect([svg, told, pictureOf(game, view), JSON.stringify(game.facts(state))].join()).not.toMatch(
      /native code|\[object |NaN/,
    );
    const text = game.formatPosition(state);
    expect(game.parsePosition(text).variables).toEqual(state.variables);
  }
  const [start] = states;
  for (const action of game.actions(start, { playerId: 0 })) {
    const ledger = record(game, { seats: start.names.map((name) => ({ name })), seed: 1 }, [{ action }]);
    expect(replay(game, ledger).state).toEqual(game.resolve(start, { 0: action }));
  }
  const numbers = (state): unknown[] => [
    Object.keys(state.board).length,
    JSON.stringify(Object.values(state.variables)).match(/\d+/g),
    state.events.length,
  ];
  return { modules, course: [game.positionOf(start).perft(3), states.map(numbers)] };
}

test('awkward names and texts change nothing, from checking to types, play and pictures', async () => {
  const plain = await analyse(specWith(new Map(), 'plain'));
  expect(plain.reporter.diagnostics).toEqual([]);
  const { course } = await lifeOf(plain);
  const files = [];
  for (let shift = 0; shift < PLACES.length; shift += STRIDE) {
    const names = new Map(NAMES.map((name, i) => [PLACES[(shift + i) % PLACES.length], name]));
    const which = JSON.stringify([...names]);
    const analysis = await analyse(specWith(names, TEXTS[(shift / STRIDE) % TEXTS.length]));
    expect
      .soft(analysis.reporter.diagnostics.map(({ line, message }) => `${line}: ${message}`).join(), which)
      .toBe('');
    if (!analysis.program) continue;
    const life = await lifeOf(analysis).catch((error) => void expect.soft(error.stack, which).toBe(''));
    if (!life) continue;
    expect.soft(life.course, which).toEqual(course);
    files.push(
      ...(await printModules(life.modules)).map(({ path, text }) => ({ path: `${shift}/${path}`, text })),
    );
  }
  expect(complaints(files).join('\n')).toBe('');
  expect(Object.keys(Object.prototype)).toEqual([]);
});
