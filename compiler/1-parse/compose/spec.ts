import type { MapNode, Node, ScalarNode, Span } from '../read/tree.js';

/** One named rule after `extends` and `use`. */
export interface Rule {
  /** Unique in its section: the bare name, or `module.name` where that would be ambiguous. */
  readonly name: string;
  /** The name as its author wrote it, without a parameter list. */
  readonly bare: string;
  /** The module that declared it, even if the spec has overridden it. */
  readonly module?: string;
  /** For a definition this holds its parameter list too. */
  readonly key: ScalarNode;
  readonly value: Node;
  /** The definition that this one overrides. */
  readonly inherited?: Rule;
}

export interface ModuleUse {
  /** The `use` key, with `_` for `-`. */
  readonly name: string;
  /** The module's file. */
  readonly root: MapNode;
  /** Each declaration, with the spec's argument or else the default; a broken node if it is missing. */
  readonly params: ReadonlyMap<string, { readonly declared: MapNode; readonly value: Node }>;
  readonly fallbacks: readonly Rule[];
  /** Its `setup.do`. */
  readonly setup?: Node;
  readonly voice?: Node;
}

/** The sections that modules add to. `fields` is `notation.fields`. */
export type Section =
  | ('regions' | 'routes' | 'dice' | 'state' | 'define' | 'actions')
  | ('amend' | 'on' | 'end' | 'invariants' | 'show' | 'fields');

/** A number that `--set` gives to an attribute of one card. */
export interface CardSetting {
  readonly card: string;
  readonly attribute: string;
  readonly span: Span;
  readonly value: ScalarNode;
}

/** A spec after `extends`, `use` and the schema. No `null` is left, and what failed the schema is a broken node. */
export interface Spec {
  readonly id: string;
  /** The top-level keys after `extends`, with `--set` applied to `params`. */
  readonly root: MapNode;
  /** The spec's ancestors, the oldest first, and then the spec, each as it was written. */
  readonly lineage: readonly MapNode[];
  readonly cardSettings: readonly CardSetting[];
  readonly modules: readonly ModuleUse[];
  /** In running order: the modules', the parent's, the child's; for `end` the reverse of those three. */
  readonly rules: Readonly<Record<Section, readonly Rule[]>>;
  /** A parent or a module could not be read, so unknown names are not reported. */
  readonly isIncomplete: boolean;
}
