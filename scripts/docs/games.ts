import { readFileSync } from 'node:fs';
import { checkSpec } from '../../compiler/2-analyze/index.js';
import { bundledSpecs, composeSpec, type Bundled } from '../../compiler/1-parse/compose/index.js';
import type { Spec } from '../../compiler/1-parse/compose/spec.js';
import { Reporter } from '../../compiler/diagnostics/index.js';
import { lower } from '../../compiler/3-lower/index.js';
import { entriesOf, isNull, textAt, valueAt } from '../../compiler/1-parse/read/nodes.js';
import { code, paragraphs, table } from './markdown.js';

/** What a spec adds to its parent, if it has one. */
function madeFrom({ lineage }: Spec): string {
  const own = lineage[lineage.length - 1];
  const parent = textAt(own, 'extends');
  const modules = entriesOf(valueAt(own, 'use'))
    .filter(({ value }) => !isNull(value))
    .map(({ key, value }) => textAt(value, 'module') ?? key.text);
  const links = Array.from(new Set(modules), (id) => `[${id}](library.md#${id})`).join(', ');
  return [parent && `extends ${code(parent)}`, links].filter(Boolean).join('; ');
}

function countsOf(counts: readonly number[]): string {
  const [min, max] = [Math.min(...counts), Math.max(...counts)];
  return counts.length > 2 && max - min + 1 === counts.length ? `${min} to ${max}` : counts.join(', ');
}

async function rowOf({ id, family, path }: Bundled): Promise<string[]> {
  const reporter = new Reporter();
  const { spec } = await composeSpec(readFileSync(path, 'utf8'), { path }, reporter);
  const checked = spec && checkSpec(spec, reporter);
  const program = checked && lower(checked);
  if (!spec || !program) throw new Error(`${id} has errors. Run rulewright check ${id}.`);
  const { meta, seatCounts } = program.descriptor;
  const type = textAt(valueAt(spec.root, 'topology'), 'type');
  const cells = checked.ctx.board.topology.cells.length;
  const traits = {
    chance: meta.hasChance,
    secrets: meta.hasSecrets,
    'simultaneous play': meta.hasSimultaneousPlay,
    teams: meta.hasTeams,
  };
  return [
    `[${code(id)}](../../specs/${family}/${id}.yaml)`,
    meta.name,
    countsOf(seatCounts),
    cells === 0 ? 'none' : `${type}, ${cells} cells`,
    Object.entries(traits)
      .flatMap(([trait, holds]) => (holds ? [trait] : []))
      .join(', '),
    madeFrom(spec),
  ];
}

export async function gamesTable(): Promise<string> {
  const specs = bundledSpecs();
  const rows = await Promise.all(specs.map(rowOf));
  const families = Array.from(new Set(specs.map(({ family }) => family))).sort();
  const sections = families.flatMap((name) => [
    `## ${name[0].toUpperCase()}${name.slice(1)}`,
    table(
      ['id', 'name', 'seats', 'board', 'has', 'made from'],
      rows.filter((_, i) => specs[i].family === name),
    ),
  ]);
  return paragraphs(`There are ${specs.length} games.`, ...sections);
}
