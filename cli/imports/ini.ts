/** `rulewright import variants.ini`. */
import { join } from 'node:path';
import { bundledSpecs, quote, suggestion } from '../../compiler/index.js';
import { EXIT, Failure, usageProblem } from '../failure.js';
import { printJson, printResult } from '../terminal.js';
import { writeNew, type ImportOptions } from './files.js';
import { readVariants, translate } from '../../integrations/fairy-stockfish/index.js';
import { counted } from '../../ui/index.js';

interface Imported {
  readonly name: string;
  readonly faithful: boolean;
  readonly untranslated: readonly string[];
  /** Absent if nothing was written. */
  readonly path?: string;
  readonly problem?: string;
}

/** A file name that no bundled game and no earlier variant has, whatever a section is called. */
function freeId(name: string, taken: Set<string>): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'variant';
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  taken.add(id);
  return id;
}

function reportOf({ name, faithful, untranslated, path, problem }: Imported): string {
  const verdict = !path ? 'FAILED' : faithful ? 'FAITHFUL' : 'PARTIAL';
  const details = [...untranslated.map((gap) => `not translated: ${gap}`), ...(problem ? [problem] : [])];
  return [`${verdict.padEnd(8)} ${path ?? name}`, ...details].join('\n         ');
}

export async function importVariants(
  file: string,
  text: string,
  { variant: wanted, out, json }: ImportOptions,
): Promise<void> {
  const variants = readVariants(text);
  if (variants.size === 0)
    throw new Failure({
      code: 'no-variants',
      message: `${file} defines no variant.`,
      mend: 'Start each with a line such as [mine:chess].',
    });
  const missing = wanted?.find((name) => !variants.has(name));
  if (missing !== undefined) {
    const mend = suggestion(missing, [...variants.keys()], 'Leave out --variant to import them all.');
    throw new Failure(usageProblem(`${file} has no variant ${quote(missing)}.`, mend));
  }
  const taken = new Set(bundledSpecs().map(({ id }) => id));
  const results: Imported[] = [];
  for (const [name, variant] of variants) {
    const path = join(out, `${freeId(name, taken)}.yaml`);
    if (wanted && !wanted.includes(name)) continue;
    const { text: spec, untranslated } =
      typeof variant === 'string' ? { untranslated: [variant] } : await translate(variant);
    const problem = spec && writeNew(path, spec);
    const result = {
      name,
      faithful: untranslated.length === 0,
      untranslated,
      ...(spec && (problem ? { problem } : { path })),
    };
    results.push(result);
    if (!json) printResult(reportOf(result));
  }
  const whole = results.filter(({ faithful, path }) => faithful && path).length;
  if (json) printJson({ ok: whole === results.length, variants: results });
  else if (results.length > 1)
    printResult(`${whole} of ${counted(results.length, 'variant')} came over whole.`);
  if (whole < results.length) process.exitCode = EXIT.problems;
}
