import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledSpecs } from '../../compiler/index.js';
import { hashText, type Action, type Game, type State } from '../../runtime/index.js';
import { touchFinder } from '../../ui/index.js';
import { presentedGame } from '../ui/table/reach.js';
import { DESK, PHONE, useTable } from './embedded.js';

const USUAL = 'block-dominoes court-letters crazy-eights liars-dice kalah';
/** GAMES is a list of ids, or `all`. SHOTS names a folder for a picture of the middle and the end of each game. */
const { GAMES = USUAL, SHOTS } = process.env;
const IDS = GAMES === 'all' ? bundledSpecs().map(({ id }) => id) : GAMES.split(' ');
/** Random players never finish a whole match of it. */
const OPTIONS: Record<string, State['options']> = { mahjong: { hands: 1 } };
const TRIES = 12;
const LONGEST = 3000;

type Round = Record<number, Action>;

/** The shortest of some random games. Where chance alone seldom ends one, the spec's bot plays. */
function shortGame(game: Game, start: State): Round[] {
  let best: Round[] | undefined;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const rounds: Round[] = [];
    let [state, draws] = [start, 0];
    const random = (): number => (hashText(`${attempt} ${draws++}`)[0] >>> 0) / 2 ** 32;
    const choose = (playerId: number): Action => {
      const actions = game.actions(state, { playerId }).filter(({ free }) => !free);
      return attempt > 0 && !best
        ? game.bot(game.determinize(state, playerId, draws), { playerId, actions, random })
        : actions[Math.floor(random() * actions.length)];
    };
    while (!state.ending && rounds.length < (best?.length ?? LONGEST)) {
      const due = [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
      rounds.push(Object.fromEntries(due.map((seat) => [seat, choose(seat)])));
      state = game.resolve(state, rounds.at(-1)!);
    }
    if (state.ending) best = rounds;
  }
  return best ?? [];
}

const open = useTable();

describe.each(IDS)('%s is played to its end', (id) => {
  test.each([
    ['mouse', DESK],
    ['touch', PHONE],
  ])('by %s', { timeout: 900_000 }, async (name, device) => {
    const { game, presentation } = await presentedGame(id);
    const table = await open({ game, presentation }, device);
    const { page } = table;
    const shoot = async (when: string): Promise<unknown> =>
      SHOTS && page.screenshot({ path: join(SHOTS, `${id}-${name}-${when}.png`), fullPage: true });
    await table.set({ passDelay: null });
    let state = game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), 1, undefined, OPTIONS[id]);
    const rounds = shortGame(game, state);
    for (let index = 0; index < rounds.length; index++) {
      const round = rounds[index];
      for (const [key, action] of Object.entries(round)) {
        const seat = Number(key);
        await table.show(state, seat);
        const { gesture, warning } = table.offers.find(
          (it) => game.formatAction(it) === game.formatAction(action),
        )!;
        const gathered = rounds.slice(index, index + (gesture?.times ?? 1)).map((later) => later[seat]);
        const touches = touchFinder(presentation, game.view(state, seat), table.offers)(action)!;
        if (gathered.length > 1) {
          await table.tap(
            ...gathered.map(({ args }) => `[data-card="${Object.values(args)[0]}"]`),
            '.primary',
          );
          for (const each of gathered) expect(await table.play()).toBe(game.formatAction(each));
          for (const later of rounds.slice(index, index + gathered.length - 1))
            state = game.resolve(state, later);
          index += gathered.length - 1;
          continue;
        }
        if (index === rounds.length >> 1) await shoot('middle');
        await table.make(warning ? [...touches, { confirm: [action] }] : touches);
        expect(await table.sentText(), game.formatPosition(state)).toEqual([game.formatAction(action)]);
      }
      state = game.resolve(state, rounds[index]);
    }
    await table.show(state);
    await shoot('end');
    expect(await page.locator('.status').innerText()).toMatch(/win|lose|Draw|over/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(device.viewport.width);
  });
});
