/** A table for each map of fixed keys in the schemas of a spec and of a module. */
import moduleSchema from '../../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../../schemas/spec.schema.json' with { type: 'json' };
import { code, codes, paragraphs, table } from './markdown.js';

interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly then?: Schema;
  readonly else?: Schema;
}

/** The maps that many keys share go by a name, and the others by their path. */
const SHARED: Readonly<Record<string, string>> = {
  ray: 'A ray',
  effectMap: 'An effect',
  question: 'A question',
};

const DEFINITIONS = specSchema.definitions as unknown as Readonly<Record<string, Schema>>;
const definitionOf = ({ $ref }: Schema): string => $ref?.split('/definitions/')[1] ?? '';

/** The maps that a value may be or hold, each with its path. Those under one of their keys are not included. */
function mapsIn(
  schema: Schema | boolean | undefined,
  path: string,
  seen = new Set<Schema>(),
): [Schema, string][] {
  if (typeof schema !== 'object' || seen.has(schema) || definitionOf(schema) in SHARED) return [];
  seen.add(schema);
  if (schema.properties) return [[schema, path]];
  return [
    ...[DEFINITIONS[definitionOf(schema)], schema.then, schema.else, schema.items].flatMap((part) =>
      mapsIn(part, path, seen),
    ),
    ...mapsIn(schema.additionalProperties, `${path}.*`, seen),
  ];
}

/** An `if`, a `for` and a `while` are branches of one schema, and share a table. */
function keysOfAllBranches(schema: Schema | undefined): Record<string, Schema> {
  if (!schema) return {};
  if (definitionOf(schema) === 'question') return {};
  if (schema.$ref) return keysOfAllBranches(DEFINITIONS[definitionOf(schema)]);
  const own = { ...keysOfAllBranches(schema.then), ...schema.properties };
  return { ...own, ...keysOfAllBranches(schema.else), ...own };
}

function meaningOf({ description = '', enum: values = [] }: Schema): string {
  const names = values.filter((value) => typeof value === 'string');
  const isComplete = names.every((name) => description.includes(code(name)));
  return isComplete ? description : `${description} One of ${codes(names)}.`;
}

class Reference {
  readonly sections: string[] = [];
  private readonly anchors = new Map<Schema, string>();

  /** Adds a map's table and then those of the maps inside it, and gives its anchor. */
  add(map: Schema, title: string, path?: string): string {
    const known = this.anchors.get(map);
    if (known) return known;
    const anchor = title
      .toLowerCase()
      .replaceAll(' ', '-')
      .replace(/[^\w-]/g, '');
    this.anchors.set(map, anchor);
    const place = this.sections.push('') - 1;
    const rows = Object.entries(map.properties ?? {})
      .filter(([key]) => key !== 'about' || title === 'A spec')
      .map(([key, schema]) => {
        const inner = mapsIn(schema, path ? `${path}.${key}` : key);
        const [link] = inner.map(([found, at]) => this.add(found, code(at), at));
        return [link ? `[${code(key)}](#${link})` : code(key), meaningOf(schema)];
      });
    const heading = `${title.startsWith('`') ? '###' : '##'} ${title}`;
    this.sections[place] = paragraphs(heading, table(['key', 'holds'], rows));
    return anchor;
  }
}

export function keysReference(): string {
  const reference = new Reference();
  reference.add(specSchema as unknown as Schema, 'A spec');
  for (const [name, title] of Object.entries(SHARED)) {
    reference.add({ properties: keysOfAllBranches(DEFINITIONS[name]) }, title, name);
  }
  const { properties } = moduleSchema as unknown as Schema;
  const own = Object.entries(properties ?? {}).filter(
    ([key]) => key === 'params' || !(key in specSchema.properties),
  );
  const shared = Object.keys(properties ?? {}).filter((key) => !own.some(([name]) => name === key));
  const first = reference.sections.length;
  reference.add({ properties: Object.fromEntries(own) }, 'A module', 'module');
  reference.sections[first] +=
    `\n\nIt may also have ${codes(shared)}. Its \`setup\` has only \`do\`, and its \`notation\` only \`fields\`.`;
  return paragraphs(...reference.sections);
}
