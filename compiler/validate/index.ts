/** Checks each file against its JSON Schema, before any merging, so that an error lies where it was written. */
import type { ValidateFunction } from 'ajv';
import type { Reporter } from '../diagnostics/index.js';
import { valueOfText } from '../read/nodes.js';
import type { MapNode } from '../read/tree.js';
import { toJson } from './json.js';
import { repair } from './repair.js';
import { moduleValidator, specValidator } from './validators.js';

export { validateConfig } from './config.js';

/** Later stages read a scalar by its text, so the schema judges the same. */
function conform(
  root: MapNode,
  validate: ValidateFunction,
  name: string,
  reporter: Reporter,
): MapNode | undefined {
  if (
    validate(
      toJson(root, ({ value, text }) =>
        value === null || typeof value === 'boolean' ? value : valueOfText(text),
      ),
    )
  )
    return root;
  const repaired = repair(root, validate.errors ?? [], name, reporter);
  return repaired.kind === 'map' ? repaired : undefined;
}

export function validateSpec(root: MapNode, reporter: Reporter): MapNode | undefined {
  return conform(root, specValidator(), 'a spec', reporter);
}

export function validateModule(root: MapNode, reporter: Reporter): MapNode | undefined {
  return conform(root, moduleValidator(), 'a module', reporter);
}
