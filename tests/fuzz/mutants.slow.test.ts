import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { exercise } from './exercise.js';
import { Luck } from './luck.js';
import { mutateLines } from './mutate.js';

const FIRST = Number(process.env.FIRST_MUTANT ?? 0);
const MUTANTS = Number(process.env.MUTANTS ?? 100);

/** Most lines of a bundled spec are prose and examples, in which a change tests little. */
const withoutProse = (text): string => text.replace(/^(about|examples):.*\n([ #].*\n|\n)*/gm, '');

test('a mutant of a bundled spec gives a diagnostic or a working engine', async () => {
  const results = { refused: 0, played: 0 };
  for (let seed = FIRST; seed < FIRST + MUTANTS; seed++) {
    const luck = new Luck(seed);
    const { id, path } = luck.pick(bundledSpecs());
    const original = withoutProse(readFileSync(path, 'utf8'));
    const text = mutateLines(original, luck);
    if (text === original) continue;
    const changed = text.split('\n').filter((line) => !original.includes(`${line}\n`));
    await exercise(text, path, luck, true).then(
      (result) => results[result]++,
      (error) => expect.soft(error, `Mutant ${seed} of ${id}: ${changed}`).toBeUndefined(),
    );
  }
  expect(Math.min(results.refused, results.played)).toBeGreaterThan(MUTANTS / 20);
});
