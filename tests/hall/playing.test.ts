import { describe, expect, test, vi } from 'vitest';
import { pair, refused, sharedHall } from './halls.js';

const shared = sharedHall();

describe('the lobby', () => {
  test('two people and two bots play, and a seat is resumed', async () => {
    const hall = await shared.visit();
    const host = await hall.open('hearts', { name: 'Host' });
    const guest = await hall.join(` ${host.code.toLowerCase()} `, { name: 'Guest' });
    expect(host.code).toMatch(/^[^01258BGILOQSVZa-z]{4}$/);
    await host.seatBot();
    await refused(host.begin(), 'forbidden');
    await refused(guest.seatBot(), 'forbidden');
    await host.seatBot();
    await refused(hall.join(host.code, { name: 'Late' }), 'full');
    await refused(guest.begin(), 'forbidden');
    await host.begin();
    await host.play(host.actions[0]);
    expect(host.view).toMatchObject({ round: 1, viewer: 0, names: ['Host', 'Guest', 'Bot', 'Bot 2'] });
    const again = await hall.resume(host.code, host.token);
    expect([again.view, again.chronicle, again.actions]).toEqual([host.view, host.chronicle, host.actions]);
    expect(guest.chronicle.at(-1)).toBe('Host lays a card face down to pass.');
  });

  test('players get the seats that they rank, and names are plain and distinct', async () => {
    const hall = await shared.visit();
    const ada = await hall.open('heap', { name: ' Ada\u001b\u202e\n' });
    const [twin, cy] = [
      await hall.join(ada.code, { name: 'Ada' }),
      await hall.join(ada.code, { name: '<b>Cy' }),
    ];
    await cy.rank([0, 1]);
    await ada.rank([2]);
    await ada.begin();
    expect(twin.view?.names).toEqual(['<b>Cy', 'Ada 2', 'Ada']);
  });

  test('when the host leaves, the next player is host', async () => {
    const hall = await shared.visit();
    const ada = await hall.open('heap', { name: 'Ada' });
    const ben = await hall.join(ada.code, { name: 'Ben' });
    await refused(ben.remove(ada.player!), 'forbidden');
    await ada.remove();
    expect(ada.isClosed).toBe(true);
    expect(ben.info.players).toMatchObject([{ name: 'Ben', isHost: true }]);
  });

  test.each([
    ['nothing', {}, 'no game'],
    ['heap', { options: { size: 0 } }, 'size'],
    ['heap', { options: { sise: 3 } }, 'sise'],
    ['heap', { name: ' ' }, 'name is empty'],
    ['heap', { name: 'x'.repeat(41) }, 'name'],
    ['heap', { clock: { seconds: -1 } }, 'clock'],
    ['heap', { spec: 'name: Mine' }, 'additional'],
    ['../specs/chess/chess.yaml', {}, 'no game'],
  ])('opening %s with %j is refused', async (game, settings, words) => {
    const opening = (await shared.visit()).open(game, { name: 'Ada', ...settings });
    await expect(opening).rejects.toMatchObject({ code: 'invalid', message: expect.stringContaining(words) });
  });
});

describe('moves', () => {
  test('a second click is refused, though the same action would be legal next', async () => {
    const ada = await (await shared.visit()).playNow('hearts', { name: 'Ada' });
    const results = await Promise.allSettled([ada.play(ada.actions[0]), ada.play(ada.actions[1])]);
    expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'stale' } }]);
    expect(ada.view?.round).toBe(1);
  });

  test('illegal moves are refused with the reason, and warnings are given', async () => {
    const [ada, ben] = await pair(await shared.visit(), 'heap');
    await refused(ben.play('take 1'), 'illegal');
    await refused(ada.play('take 3'), 'illegal');
    await refused(ada.play({ name: 'take', args: { n: [1] } }), 'illegal');
    expect([await ada.warning('take 2'), await ada.warning('take 1')]).toEqual(['That is greedy.', null]);
    expect(ada.actions.at(-1)?.name).toBe('resign');
  });

  test('a draft survives a reload, can be replaced, and holds the round', async () => {
    const hall = await shared.visit();
    const [ada, ben] = await pair(hall, 'goofspiel');
    const [first, second] = ada.actions;
    await ada.play(first, { draft: true });
    await ben.play(ben.actions[0]);
    const reloaded = await hall.resume(ada.code, ada.token);
    expect([reloaded.input, reloaded.view?.round]).toEqual([{ action: first, draft: true }, 0]);
    expect(ben.actions).toEqual([]);
    await reloaded.play(second);
    expect(ben.events).toContainEqual(
      expect.objectContaining({ type: 'action', seat: 0, args: second.args }),
    );
  });

  test('a rule that runs away is refused, and the table goes on', async () => {
    const hall = await shared.visit();
    const [[ada], [other]] = [
      await pair(hall, 'heap', { options: { stalls: true } }),
      await pair(hall, 'heap'),
    ];
    const stalling = refused(ada.play('stall'), 'rule-fault');
    await other.play('take 1');
    await stalling;
    await ada.play('take 1');
    expect(ada.view?.variables.taken).toBe(1);
  });
});

describe('talk and the gallery', () => {
  test('a visitor is counted, sees no hand, and talks only when let', async () => {
    const hall = await shared.visit();
    const [ada] = await pair(hall, 'kuhn-poker');
    const visitor = await hall.watch(ada.code, { name: 'Ada' });
    expect(ada.info.gallery).toBe(1);
    expect([visitor.view?.zones.hand, visitor.actions]).toEqual([
      [[{ hidden: true }], [{ hidden: true }]],
      [],
    ]);
    const requests = [visitor.say('Hi'), visitor.play('check'), visitor.transfer(), visitor.review()];
    await Promise.all(requests.map((request) => refused(request, 'forbidden')));
    await ada.letGalleryTalk(true);
    await visitor.say('Hi');
    expect(ada.talk).toEqual([{ name: 'Ada (gallery)', seat: null, round: 0, text: 'Hi' }]);
    visitor.close();
    await ada.until(() => ada.info.gallery === 0);
  });

  test('private talk reaches only the seats named, and is kept with its round', async () => {
    const hall = await shared.visit();
    const ada = await hall.open('heap', { name: 'Ada' });
    const [ben, cy] = [await hall.join(ada.code, { name: 'Ben' }), await hall.join(ada.code, { name: 'Cy' })];
    await ada.begin();
    await ada.play('take 1');
    await ada.say('Psst', { to: [1] });
    const later = await Promise.all([ben, cy].map(({ code, token }) => hall.resume(code, token)));
    expect([ben, cy, ...later, await hall.watch(ada.code)].map(({ talk }) => talk.length)).toEqual([
      1, 0, 1, 0, 0,
    ]);
    expect(ben.talk[0]).toEqual({ name: 'Ada', seat: 0, round: 1, text: 'Psst', to: [1] });
    expect(await hall.summary(ben.code, ben.token)).toMatchObject({ talk: 1, isYourMove: true });
    expect(await hall.summary(cy.code, cy.token)).toMatchObject({
      talk: 0,
      isYourMove: false,
      waitingFor: ['Ben'],
    });
  });

  test("bots say the spec's lines, which stay out of the chronicle", async () => {
    const ada = await (
      await shared.visit()
    ).playNow('heap', { name: 'Ada', options: { size: 4 }, bot: 'random' });
    await ada.play('take 1');
    await ada.until(() => ada.isMyMove);
    const taken = Number(ada.view?.variables.taken) - 1;
    await ada.play('take 2');
    expect(ada.talk.map(({ text }) => text)).toEqual([
      'Bot is ready.',
      `I take ${taken}.`,
      'Good game, Ada.',
    ]);
    expect(ada.chronicle.join()).not.toMatch(/ready|I take/);
  });
});

describe('takebacks', () => {
  test('one needs consent, and a move made for the old line is stale', async () => {
    const [ada, ben] = await pair(await shared.visit(), 'heap');
    expect(ada.turn?.canTakeBack).toBe(false);
    await ada.play('take 1');
    await ben.play('take 1');
    await ada.offerTakeback();
    expect(ben.info.takeback).toEqual({ by: 0, waiting: [1] });
    await ben.answerTakeback(false);
    expect([ada.info.takeback, ada.view?.round]).toEqual([null, 2]);
    await ben.offerTakeback();
    const stale = ben.turn;
    await ada.answerTakeback(true);
    expect([ben.view?.round, ben.view?.variables.taken]).toEqual([1, 1]);
    await ben.play('take 2');
    ada.turn = { ...stale!, played: ada.turn!.played };
    await refused(ada.play('take 1'), 'stale');
    expect((await (await shared.visit()).watch(ada.code)).view?.variables.taken).toBe(3);
  });

  test('a move withdraws the offer', async () => {
    const [ada, ben] = await pair(await shared.visit(), 'heap');
    await ada.play('take 1');
    await ada.offerTakeback();
    await ben.play('take 1');
    expect(ada.info.takeback).toBeNull();
  });

  test.each([
    ['pig', 'roll'],
    ['kuhn-poker', 'check'],
  ])('none is offered in %s after %s', async (game, action) => {
    const [ada] = await pair(await shared.visit(), game);
    await ada.play(action);
    expect(ada.turn?.canTakeBack).toBe(false);
    await refused(ada.offerTakeback(), 'forbidden');
  });
});

describe('clocks and absent players', () => {
  test.each(['heap', 'pig'])('in %s the seat that runs out of time loses', async (game) => {
    const [, ben] = await pair(await shared.visit(), game, { clock: { seconds: 0.05 } });
    await ben.until(() => ben.info.status === 'finished');
    expect([ben.info.result?.winners, ben.talk[0].text]).toEqual([[1], 'Ada ran out of time.']);
  });

  test('or a bot takes over', async () => {
    const clock = { seconds: 0.05, perMove: true, onTimeout: 'bot' };
    const [ada] = await pair(await shared.visit(), 'heap', { clock });
    await ada.until(() => ada.view!.round > 0);
    expect(ada.info.players[0]).toMatchObject({ bot: 'level-2', isPerson: true });
  });

  test('a move costs its thinking time, and gains the increment', async () => {
    const [ada] = await pair(await shared.visit(), 'heap', { clock: { seconds: 1000, increment: 500 } });
    await ada.play('take 1');
    const [{ ms }] = (await shared.store.read(ada.code)).filter((line) => line.kind === 'input');
    expect(ada.timeLeft(0)).toBe(1_500_000 - ms!);
  });

  test("an absent player's seat goes to a bot, until they take it back", async () => {
    const hall = await shared.visit();
    const [ada, ben] = await pair(hall, 'heap', { options: { size: 100 } });
    await refused(ada.giveToBot(1), 'forbidden');
    ben.close();
    await ada.giveToBot(1, 'random');
    await ada.play('take 1');
    await ada.until(() => ada.view?.round === 2);
    const back = await hall.resume(ben.code, ben.token);
    await refused(back.play('resign'), 'forbidden');
    await back.reclaim();
    await ada.play('take 1');
    await back.play('take 1');
    expect(ada.view?.round).toBe(4);
  });

  test('bots are hurried only when no person is left', async () => {
    const ada = await (await shared.visit()).open('heap', { name: 'Ada' });
    await ada.seatBot('random');
    await ada.seatBot('random');
    await ada.begin();
    await refused(ada.hurry(), 'forbidden');
    await Promise.all([ada.resign(), ada.hurry()]);
    await ada.until(() => ada.info.status === 'finished');
    expect([ada.info.isHurried, ada.info.result?.reason]).toEqual([true, 'The heap is gone.']);
  });
});

describe('after the game', () => {
  test('it can be stepped through with all revealed, and is tallied', async () => {
    const hall = await shared.visit();
    const [ada, ben] = await pair(hall, 'kuhn-poker');
    const hands = [ada, ben].map(({ view, seat }) => (view!.zones.hand as string[][])[seat!]);
    await refused(ada.review(), 'forbidden');
    await ada.play('bet');
    await ben.play('fold');
    const frames = await ben.review();
    expect(frames.map(({ view }) => view.round)).toEqual([0, 1, 2]);
    expect(frames[0].view.zones.hand).toEqual(hands);
    expect(JSON.stringify(frames)).not.toContain('hidden');
    expect(await hall.tally()).toContainEqual(expect.objectContaining({ game: 'kuhn-poker', wins: [1, 0] }));
  });

  test('both ask for a rematch, and there is one, with the bot and held seats', async () => {
    const hall = await shared.visit();
    const ada = await hall.open('heap', { name: 'Ada', options: { size: 1 } });
    const ben = await hall.join(ada.code, { name: 'Ben' });
    await ada.seatBot('level-1');
    await ada.begin();
    await refused(ada.rematch(), 'forbidden');
    await ada.play('take 1');
    const first = await ben.rematch();
    expect(first.info.players).toMatchObject([
      { name: 'Ben', isHost: true, isHeld: false },
      { bot: 'level-1' },
      { name: 'Ada', isHeld: true },
    ]);
    await refused(hall.join(first.code, { name: 'Stranger' }), 'full');
    const second = await (await hall.claim(await ada.transfer())).rematch();
    expect([second.code, second.info.options]).toEqual([first.code, ada.info.options]);
  });
});

describe('moving a seat', () => {
  test('four words work once, and shut the old device out', async () => {
    const [hall, phone] = [await shared.visit(), await shared.visit()];
    const [ada] = await pair(hall, 'heap');
    const words = await ada.transfer();
    expect(words).toMatch(/^[a-z]+( [a-z]+){3}$/);
    const moved = await phone.claim(` ${words.toUpperCase().replaceAll(' ', ', ')}.`);
    await moved.play('take 1');
    await ada.until(() => ada.isClosed);
    expect(ada.view?.round).toBe(0);
    await refused(phone.claim(words), 'not-found');
    await refused(hall.resume(ada.code, ada.token), 'bad-token');
  });

  test('they lapse after ten minutes', async () => {
    const hall = await shared.visit();
    const words = await (await hall.open('heap', { name: 'Ada' })).transfer();
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_001);
    await refused(hall.claim(words), 'not-found').finally(() => now.mockRestore());
  });
});
