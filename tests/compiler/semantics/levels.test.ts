import { describe, expect, test } from 'vitest';
import { analyse, levelsOf, plainGame, printSpec, Reporter, runnable } from '../../../compiler/index.js';
import { proveLevels } from '../../../referee/index.js';
import { pictureOf, sceneOf, spotsOf } from '../../../ui/index.js';
import { project } from '../1-parse/compose/project.js';

async function compiled(text: string, files = {}) {
  const { spec, checked, program, present, reporter } = await analyse(text, { path: project(files) });
  const problems = reporter.diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
  return {
    spec: spec!,
    program: program!,
    present: present!,
    problems,
    levels: checked && levelsOf(checked.ctx)!.all,
  };
}
const crates = (text: string) => compiled('extends: crates\nlevels: { file: ./l.txt }', { 'l.txt': text });

describe('a file of levels as it is found', () => {
  const ROWS = [
    ['#####', '#@$.#', '#####'],
    [' ####', '##-+#', '#*$-#', '#--##', '#### '],
  ];
  const [ONE, TWO] = ['#####\n#@$.#\n#####', ' ####\n## +#\n#*$ #\n#  ##\n####'];

  test.each([
    ['comments', `; Mine, by me\n\n; 1\n'One'\n\n${ONE}\n\n; Two\n\n${TWO}\n`],
    [
      'fields after',
      `Title: Mine\nAuthor: Me\n\n${ONE}\nTitle: One\nComment:\nA #1 hit.\nComment-End:\n\n${TWO}\nTitle: Two\nSolution\nlurdLURD\n`,
    ],
    [
      'fields before, and CRLF',
      `Title: One\n${ONE}\n\nTitle: Two\nAuthor: Me\n${TWO}`.replaceAll('\n', '\r\n'),
    ],
    ['titles after', `${ONE}\n; One\n\n${TWO}\n; Two\n`],
    ['numbered titles and rules', `\ufeff# Level 1: One\n${ONE}\n\n##########\n\n-----\nLevel 2 Two\n${TWO}`],
    ['dashes and underscores', `One\n${ONE}\nTwo\n-####\n##_+#\n#*$-#\n#--##\n####-`],
    ['run lengths', 'One\n5#|#@$.#|5#\n\nTwo\n-4#|2#-+#|\n#*$-#|#2(-)2#|4#'],
    [
      'letters, and an indent',
      'One\n   #####\n   #pb.#  \n   #####\n\nTwo\n ####\n## P#\n#Bb #\n#  ##\n####',
    ],
  ])('%s', async (name, text) => {
    const { levels, problems } = await crates(text);
    const usual = (row: readonly string[]) =>
      row.join('').replace(/[pbPB]/g, (sign) => '@$+*'['pbPB'.indexOf(sign)]);
    expect(problems, name).toEqual([]);
    expect(levels!.map(({ title, rows }) => [title, rows.map(usual)])).toEqual([
      ['One', ROWS[0]],
      ['Two', ROWS[1]],
    ]);
  });

  test.each([
    ['#####\n#@$.#\n# x #\n#####', '3:3 bad-level'],
    ['Only words here.', '1:1 bad-level'],
    ['999999999(9#)\n#@$.#', '1:12 over-limit'],
  ])('%j is refused at %s', async (text, problem) => {
    expect((await crates(text)).problems).toEqual([problem]);
  });
});

test('each level is proved, with its shortest solution, or is said not to be', async () => {
  const { program, levels } = await crates(
    '######\n#@ $.#\n######\n\n#####\n#@.$#\n#####\n\n#######\n#@    #\n# $ $ #\n#.   .#\n#######',
  );
  const reporter = new Reporter();
  const proofs = proveLevels(
    plainGame(program),
    levels!.map(({ span }) => span),
    reporter,
    20,
  );
  expect(proofs.map(({ verdict, moves }) => [verdict, moves])).toEqual([
    ['solved', ['walk c2', 'walk d2']],
    ['unsolvable', undefined],
    ['unproven', undefined],
  ]);
  expect(reporter.errorsAndWarnings.map(({ line, code }) => [line, code])).toEqual([
    [5, 'unsolvable-level'],
    [9, 'unproven-level'],
  ]);
});

const PEGS = `name: Pegs
seats: [player]
pieces:
  peg: { symbol: O, moves: { path: 'orthogonal [occupied] take ahead', to: empty } }
  tower: { symbol: T, moves: { slide: orthogonal, to: empty } }
state: { height: { per: cell, range: 0..3 }, exit: { type: cell } }
levels:
  legend: { o: peg, T: tower, '2': height = 2, e: exit, x: [peg, start] }
  pictures:
    Small: |
      T.#.
      . xo
    Large: |
      .....
      .oo.2
      ....e
show: { all: { number: count(cells) }, free: { number: count(empty) }, rim: { number: count(corners) }, first: { number: count(start) } }
end: { done: { when: stuck, win: player } }`;

test('what lies off a level is reached by no ray, step or list, in the plain engine and the optimised one', async () => {
  const { program, present, spec } = await compiled(PEGS);
  const again = await compiled(printSpec(spec));
  for (const game of [plainGame(program), await runnable(program), plainGame(again.program)]) {
    const [small, large] = [1, 2].map((level) => game.create(['a'], 0, undefined, { level }));
    const movesIn = (state: typeof small) =>
      game.actions(state, { playerId: 0 }).map(game.formatAction).sort();
    expect(movesIn(small)).toEqual(['move a2 a1', 'move a2 b2']);
    expect(movesIn(large)).toEqual(['move b2 d2', 'move c2 a2']);
    expect(large.variables).toMatchObject({ height: { e2: 2 }, exit: 'e1' });
    const scene = sceneOf(present(), game.view(small, 0));
    expect(
      spotsOf(scene)
        .map(({ id }) => id.slice(5))
        .sort(),
    ).toEqual(['a1', 'a2', 'b2', 'c1', 'd1', 'd2']);
    expect(
      JSON.stringify(scene)
        .match(/"label":"(All|Free|Rim|First) \d+/g)!
        .map((text) => text.slice(9)),
    ).toEqual(['All 6', 'Free 3', 'Rim 4', 'First 1']);
    expect(pictureOf(game, game.view(small, 0))).toMatch(/^2 T \. # \.\n1 \. {3}\S o\n {2}a b c d\n/);
  }
});

test('a misspelt kind in the legend is no new set', async () => {
  expect((await compiled(PEGS.replace('T: tower', 'T: towr'))).problems).toEqual(['8:24 unknown-name']);
});

test('a shape is placed only on the level, so a board that lacks two corners of one colour is proved hopeless', async () => {
  const { program, levels } = await compiled(`seats: [player]
pieces: { duo: { shape: XX, turns: true } }
levels: { pictures: { Ring: "...\\n.#.\\n...", Cut: "#...\\n....\\n....\\n...#" } }
actions: { place: { choose: { at: placements(duo) }, do: 'put(duo, at)' } }
end: { full: { when: not any(empty), win: player }, jam: { when: stuck, lose: player } }`);
  const game = await runnable(program);
  expect(game.actions(game.create(['a'], 0), { playerId: 0 })).toHaveLength(8);
  const proofs = proveLevels(
    game,
    levels!.map(({ span }) => span),
    new Reporter(),
  );
  expect(proofs.map(({ verdict }) => verdict)).toEqual(['solved', 'unsolvable']);
});
