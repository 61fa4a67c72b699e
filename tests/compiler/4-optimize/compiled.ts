/** Tiny specs, and the comparison of their engines with the plain evaluator. */
import { expect } from 'vitest';
import type { Program } from '../../../compiler/ir/nodes.js';
import { printFunction, printProgram } from '../../../compiler/ir/print.js';
import { analyse } from '../../../compiler/pipeline.js';
import { Sampler } from '../../../runtime/position/sampler.js';
import { searchAt } from '../../runtime/fixtures/search.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';
import { optimise } from '../../../compiler/4-optimize/index.js';

export async function lowered(text: string): Promise<Program> {
  const { program, reporter } = await analyse(text);
  if (!program) throw new Error(reporter.diagnostics.map(({ message }) => message).join('\n'));
  return program;
}

/** The printed lines of a function's body, with the marks that tell like names apart left out. */
export function linesOf(program: Program, name: string): string[] {
  const fn = program.functions.get(name);
  if (!fn) throw new Error(`The program has no ${name}, only ${[...program.functions.keys()].join(', ')}.`);
  const [, ...lines] = printFunction(fn, program.descriptor.names).replace(/'\d+/g, '').split('\n');
  return lines.map((line) => line.slice(2));
}

/** From boards strewn at random, compares the legal moves, their count and what some of them lead to. */
export async function expectAgreement(program: Program, boards: number): Promise<void> {
  const { names, ownerBits, seatCounts } = program.descriptor;
  const seats = seatCounts[0];
  const [plain, fast] = [plainGame(program), await runnable(program)].map((game) =>
    searchAt(
      game,
      game.create(
        Array.from({ length: seats }, (_, i) => `s${i}`),
        1,
      ),
    ),
  );
  const start = plain.p.s.slice();
  const random = new Sampler(plain.p);
  random.seed(1);
  for (let board = 0; board < boards; board++) {
    const slots = start.slice();
    const density = 1 + random.below(8);
    for (let cell = 1; cell <= names.cell.length; cell++) {
      const owner = random.below(12) === 0 ? 0 : 1 + random.below(seats);
      slots[cell] =
        random.below(10) < density ? ((1 + random.below(names.kind.length)) << ownerBits) | owner : 0;
    }
    for (const { p } of [plain, fast]) {
      p.s.set(slots);
      p.rebuild();
    }
    for (let step = 0; step < 4 && !plain.isOver(); step++) {
      const seat = plain.turn();
      const moves = plain.list(seat);
      expect(fast.list(seat).join(), `moves on ${plain.p.s.join()}`).toBe(moves.join());
      expect(fast.count(seat)).toBe(moves.length);
      expect(fast.rules.score(seat)).toBe(plain.rules.score(seat));
      if (moves.length === 0) break;
      const [undone, kept] = [0, 1].map(() => moves[random.below(moves.length)]);
      for (const search of [plain, fast]) {
        search.make(seat, undone);
        search.unmake();
        search.make(seat, kept);
        search.p.commit();
      }
      expect(fast.p.s.join()).toBe(plain.p.s.join());
    }
  }
}

export const game = (rules: string): string => `
name: Sketch
seats: [south, north]
topology: { type: grid, rows: 4, cols: 4 }
${rules}`;

export const placing = (rules: string, to = 'empty'): string =>
  game(`
pieces: { stone: {}, rock: {} }
actions:
  place:
    choose:
      to: ${to}
    do: put(stone, to)
${rules}`);

export const scoring = (test: string): string => placing(`score: if ${test} then 1 else 0`);

/** Also checks that the engine with the pass agrees with the plain evaluator. */
export async function change(pass: string, text: string): Promise<{ before: Program; after: Program }> {
  const program = await lowered(text);
  await expectAgreement(program, 3);
  return { before: optimise(program, { without: [pass] }), after: optimise(program) };
}

/** Whether the whole program has some text, before and after. */
export async function presence(pass: string, text: string, wanted: string): Promise<boolean[]> {
  const { before, after } = await change(pass, text);
  return [before, after].map((program) => printProgram(program).includes(wanted));
}
