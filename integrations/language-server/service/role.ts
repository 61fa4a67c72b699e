/** Tells a spec from a rule module, and both from other YAML. */
import moduleSchema from '../../../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../../../schemas/spec.schema.json' with { type: 'json' };
import { bundledSpecs, keysOf, textAt, type MapNode } from '../../../compiler/index.js';
import { readLeniently } from './reading.js';
import { unmarked } from './words.js';

const SPEC_KEYS = Object.keys(specSchema.properties);
const MODULE_KEYS = Object.keys(moduleSchema.properties);
/** Many other formats have these. */
const COMMON_KEYS = ['name', 'on', 'format', 'about'];

function schemaLine(text: string): string | undefined {
  return /^#\s*yaml-language-server:\s*\$schema=(.*)$/m.exec(text)?.[1].trim();
}

export function isModule(root: MapNode): boolean {
  const schema = schemaLine(root.span.file.text);
  if (schema !== undefined) return schema.endsWith('module.schema.json');
  const keys = keysOf(root);
  if (keys.some((key) => SPEC_KEYS.includes(key) && !MODULE_KEYS.includes(key))) return false;
  return keys.some((key) => MODULE_KEYS.includes(key) && key !== 'about' && key !== 'format');
}

/** Editors hand over every YAML file. Ours name our schema, extend a bundled game, or most of their keys are ours. */
export function isRulewright(original: string): boolean {
  const { text } = unmarked(original);
  const schema = schemaLine(text);
  if (schema !== undefined && /rulewright|(^|[/\\])(spec|module)\.schema\.json$/.test(schema)) return true;
  const root = readLeniently(text)?.root;
  const parent = textAt(root, 'extends');
  if (parent !== undefined && bundledSpecs().some(({ id }) => id === parent)) return true;
  const keys = root ? keysOf(root) : (text.match(/^[\w-]+(?=:)/gm) ?? []);
  const ours = keys.filter((key) => SPEC_KEYS.includes(key) || MODULE_KEYS.includes(key));
  return ours.length * 2 > keys.length && ours.some((key) => !COMMON_KEYS.includes(key));
}
