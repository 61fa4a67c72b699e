import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { bundledModules } from '../../compiler/1-parse/compose/index.js';
import { code, codes, paragraphs, table } from './markdown.js';

type Rules<Rule = unknown> = Readonly<Record<string, Rule>> | undefined;

interface Parameter {
  readonly about?: string;
  readonly type: string;
  readonly default?: unknown;
  readonly given?: Rules<string>;
}

interface Module extends Partial<Record<(typeof PLAIN_SECTIONS)[number][0], Rules>> {
  readonly about?: string;
  readonly params?: Rules<Parameter>;
  readonly actions?: Rules<{ readonly as?: string }>;
  readonly amend?: Rules<{ readonly action?: string }>;
  readonly notation?: { readonly fields?: Rules };
}

/** The sections of which only the names are listed. */
const PLAIN_SECTIONS = [
  ['end', 'Endings'],
  ['state', 'Variables'],
  ['define', 'Definitions'],
  ['fallbacks', 'Definitions that another module or the spec may supply'],
  ['on', 'Triggers'],
  ['invariants', 'Invariants'],
  ['show', 'Shown to players'],
  ['regions', 'Regions'],
  ['routes', 'Routes'],
  ['dice', 'Dice'],
] as const;

function parameterRow([name, parameter]: [string, Parameter]): string[] {
  const given = Object.keys(parameter.given ?? {});
  const usual = stringify(parameter.default ?? null, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  return [
    code(name),
    parameter.type + (given.length > 0 ? `, given ${codes(given)}` : ''),
    'default' in parameter ? code(usual) : 'required',
    parameter.about ?? '',
  ];
}

/** Each `emit(name, field, field = value)`, as its name and fields. */
function eventsOf(text: string): string[] {
  const events = Array.from(text.matchAll(/\bemit\((.*)\)/g), ([, args]) => {
    let flat = args;
    while (/\([^()]*\)/.test(flat)) flat = flat.replace(/\([^()]*\)/g, '');
    const [name, ...fields] = flat.split(',').map((arg) => arg.split('=')[0].trim());
    return code(name) + (fields.length > 0 ? ` (${codes(fields)})` : '');
  });
  return Array.from(new Set(events));
}

function provisions(module: Module, text: string): string {
  const actions = Object.entries(module.actions ?? {}).map(
    ([name, { as }]) => code(name) + (as ? ` (seen as ${code(as)})` : ''),
  );
  const amended = new Set(Object.entries(module.amend ?? {}).map(([name, { action = name }]) => action));
  const lists = [
    ['Actions', actions.join(', ')],
    ['Amends', codes([...amended])],
    ...PLAIN_SECTIONS.map(([key, label]) => [label, codes(Object.keys(module[key] ?? {}))]),
    ['Events', eventsOf(text).join(', ')],
    ['Position fields', codes(Object.keys(module.notation?.fields ?? {}))],
  ];
  return lists.flatMap(([label, names]) => (names ? [`- ${label}: ${names}`] : [])).join('\n');
}

export function libraryReference(): string {
  const modules = bundledModules();
  const sections = modules.map(({ id, path }) => {
    const text = readFileSync(path, 'utf8');
    const module = parse(text) as Module;
    return paragraphs(
      `## [${id}](../../specs/lib/${id}.yaml)`,
      module.about?.trim().replace(/\n+/g, '\n\n') ?? '',
      table(['parameter', 'type', 'default', 'means'], Object.entries(module.params ?? {}).map(parameterRow)),
      provisions(module, text),
    );
  });
  return paragraphs(modules.map(({ id }) => `[${id}](#${id})`).join(', '), ...sections);
}
