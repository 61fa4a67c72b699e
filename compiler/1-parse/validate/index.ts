/** Checks each file against its JSON Schema, before any merging, so that an error lies where it was written. */
import type { ValidateFunction } from 'ajv';
import { Reporter } from '../../diagnostics/reporter.js';
import { valueOfText } from '../read/nodes.js';
import type { MapNode, Node, ScalarNode } from '../read/tree.js';
import { toJson } from './json.js';
import { repair } from './repair.js';
import { moduleValidator, specValidator } from './validators.js';

export { validateConfig } from './config.js';

/** Later stages read a scalar by its text, so the schema judges the same. */
function valueOf({ value, text }: ScalarNode): unknown {
  return value === null || typeof value === 'boolean' ? value : valueOfText(text);
}

/**
 * What a misspelt key holds is kept under the right key, so that the names it declares stay known. The guess may
 * be wrong, so whatever does not fit there is broken in silence.
 */
function conform(
  root: MapNode,
  validate: ValidateFunction,
  name: string,
  reporter: Reporter,
): MapNode | undefined {
  const pass = (node: Node, listener: Reporter, keepsMisspelt: boolean): Node =>
    node.kind !== 'map' || validate(toJson(node, valueOf))
      ? node
      : repair(node, validate.errors ?? [], name, listener, keepsMisspelt);
  const guessed = pass(root, reporter, true);
  const sound = guessed === root ? root : pass(guessed, new Reporter(), false);
  return sound.kind === 'map' ? sound : undefined;
}

export function validateSpec(root: MapNode, reporter: Reporter): MapNode | undefined {
  return conform(root, specValidator(), 'a spec', reporter);
}

export function validateModule(root: MapNode, reporter: Reporter): MapNode | undefined {
  return conform(root, moduleValidator(), 'a module', reporter);
}
