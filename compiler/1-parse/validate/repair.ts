/** Reports what a schema found, once for each fault, and puts a broken node in its place. */
import type { ErrorObject } from 'ajv';
import * as problems from '../../diagnostics/catalogue/validate.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import { quote } from '../../diagnostics/wording.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { broken, entriesOf, mapOf, textNode } from '../read/nodes.js';
import type { Entry, MapNode, Node } from '../read/tree.js';
import { explain, schemaOf, type Schema } from './explain.js';
import { targetOf, type Target } from './json.js';
import { isRay } from './shapes.js';

const CHOICES = ['anyOf', 'oneOf'];
/** These only say that something within them failed. */
const WRAPPERS = ['if', 'propertyNames'];

/** Drops the errors from the branches of a choice, which Ajv lists just before the choice's own. */
function withoutNoise(errors: readonly ErrorObject[]): ErrorObject[] {
  const kept: ErrorObject[] = [];
  for (const error of errors) {
    const isBranch = (other?: ErrorObject): boolean =>
      other !== undefined &&
      `${other.instancePath}/`.startsWith(`${error.instancePath}/`) &&
      other.schemaPath.startsWith(`${error.schemaPath}/`);
    if (CHOICES.includes(error.keyword)) while (isBranch(kept.at(-1))) kept.pop();
    if (!WRAPPERS.includes(error.keyword)) kept.push(error);
  }
  return kept;
}

/** The keys of a choice that only asks which key is present. */
function keyChoices({ keyword, schema }: ErrorObject): string[] | undefined {
  if (!CHOICES.includes(keyword)) return undefined;
  const branches = schema as readonly Schema[];
  const isKeyChoice = branches.every(
    (branch) => Object.keys(branch).length === 1 && branch.required?.length === 1,
  );
  return isKeyChoice ? branches.flatMap((branch) => branch.required ?? []) : undefined;
}

function isRayNamedByKeyword({ instancePath, keyword }: ErrorObject, map: MapNode): boolean {
  return keyword === 'type' && /^\/pieces\/[^/]*\/moves\/[^/]*$/.test(instancePath) && isRay(map);
}

class Repair {
  private readonly faulty = new Set<Node>();
  /** For each map, its unknown keys and what each was probably meant to be. */
  private readonly strays = new Map<Node, Map<string, string | undefined>>();

  constructor(
    private readonly rootName: string,
    private readonly reporter: Reporter,
  ) {}

  private ownerOf({ key, parent }: Target): string {
    return `${parent?.kind === 'list' ? 'an item of ' : ''}${key ? quote(key.text) : this.rootName}`;
  }

  misnamedRay(error: ErrorObject, { node, key, parent }: Target): void {
    if (node.kind !== 'map' || !key || !parent || !isRayNamedByKeyword(error, node)) return;
    this.reporter.report(problems.keywordAsRayName(key.text), key.span);
    this.faulty.add(node).add(parent);
  }

  stray(error: ErrorObject, target: Target, map: MapNode): void {
    if (this.faulty.has(map) || this.reporter.isFull) return;
    const name = String(error.params.additionalProperty);
    const span = map.entries.get(name)?.key.span ?? map.span;
    // A key that another file gives may be the one that this was meant to override.
    const isFree = (key: string): boolean => map.entries.get(key)?.value.span.file !== span.file;
    const free = Object.keys(schemaOf(error).properties ?? {}).filter(isFree);
    this.reporter.report(problems.unknownKey(name, this.ownerOf(target), free), span);
    this.strays.set(map, (this.strays.get(map) ?? new Map()).set(name, didYouMean(name, free)));
  }

  fault(error: ErrorObject, target: Target): void {
    const { node } = target;
    if (node.kind === 'broken' || this.faulty.has(node) || this.reporter.isFull) return;
    this.faulty.add(node);
    const choices = keyChoices(error);
    if (node.kind === 'map' && (choices || error.keyword === 'required'))
      return this.keys(error, target, node, choices);
    this.reporter.report(explain(error, node, this.ownerOf(target)), node.span);
  }

  private keys(error: ErrorObject, target: Target, map: MapNode, choices?: readonly string[]): void {
    const owner = this.ownerOf(target);
    const given = entriesOf(map)
      .map(({ key }) => key)
      .filter(({ text }) => choices?.includes(text));
    if (given.length > 1)
      return this.reporter.report(
        problems.conflictingKeys(
          owner,
          given.map(({ text }) => text),
        ),
        given[1].span,
      );
    // A key that is unknown or damaged is most likely the one that is missing.
    if (this.strays.has(map) || entriesOf(map).some(({ value }) => value.kind === 'broken')) return;
    const missing = (schemaOf(error).required ?? []).filter((key) => !map.entries.has(key));
    const span = target.parent?.kind === 'map' && target.key ? target.key.span : map.span;
    this.reporter.report(
      choices ? problems.missingChoice(owner, choices) : problems.missingKey(owner, missing),
      span,
    );
  }

  rebuild(node: Node, keepsMisspelt: boolean): Node {
    if (this.faulty.has(node)) return broken(node.span);
    if (node.kind === 'list')
      return { ...node, items: node.items.map((item) => this.rebuild(item, keepsMisspelt)) };
    if (node.kind !== 'map') return node;
    const strays = this.strays.get(node);
    const entries = entriesOf(node).flatMap(({ key, value }): Entry[] => {
      if (!strays?.has(key.text)) return [{ key, value: this.rebuild(value, keepsMisspelt) }];
      const meant = strays.get(key.text);
      return meant === undefined
        ? []
        : [{ key: textNode(meant, key.span), value: keepsMisspelt ? value : broken(value.span) }];
    });
    return mapOf(node.span, entries);
  }
}

/**
 * `rootName` is what messages call the root, such as "a spec". With `keepsMisspelt`, a misspelt key's value
 * moves to the right key unchecked, so the result must be validated again.
 */
export function repair(
  root: MapNode,
  errors: readonly ErrorObject[],
  rootName: string,
  reporter: Reporter,
  keepsMisspelt = false,
): Node {
  const work = new Repair(rootName, reporter);
  const faults: [ErrorObject, Target][] = [];
  const found = withoutNoise(errors).map((error) => [error, targetOf(root, error)] as const);
  // A misnamed ray makes its map read as one ray, so the map's other errors are echoes.
  for (const [error, target] of found) work.misnamedRay(error, target);
  for (const [error, target] of found) {
    if (error.keyword === 'additionalProperties' && target.node.kind === 'map')
      work.stray(error, target, target.node);
    else faults.push([error, target]);
  }
  for (const [error, target] of faults) work.fault(error, target);
  return reporter.isFull ? broken(root.span) : work.rebuild(root, keepsMisspelt);
}
