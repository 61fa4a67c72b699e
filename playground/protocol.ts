/** What passes between the server and the page. All of it is plain JSON. */
import type { Diagnostic, Problem } from '../compiler/index.js';
import type { Presentation, Voice } from '../ui/index.js';
import type { GameDescriptor, Meta } from '../runtime/index.js';

/** All that a page needs to play a game. */
export interface Bundle {
  /** It differs whenever the rest may. */
  readonly key: string;
  readonly meta: Pick<Meta, 'id' | 'name' | 'about'>;
  /** The source that `link` runs. */
  readonly engine: string;
  /** What the bots have learnt, in base 64. */
  readonly model?: string;
  readonly voice: Voice;
  readonly presentation: Presentation;
  /** The kinds of piece that belong to no seat. */
  readonly neutralKinds: readonly string[];
  readonly footing?: Footing;
  /** For a game with stacks or tiles. */
  readonly piling?: Piling;
  readonly params?: { readonly [name: string]: string };
}

/** Where pieces can lie, in a game in which not each takes one cell. */
export interface Piling {
  /** The most pieces on one cell. */
  readonly height: number;
  /** By kind of tile, how many of its facings look different. */
  readonly facings: Readonly<Record<string, number>>;
}

export type Footing = Pick<GameDescriptor, 'names' | 'sites' | 'shapes'>;

export type Finding = Diagnostic | Problem;

export interface Source {
  readonly text: string;
  /** A save must name the version that it was made from. */
  readonly version: string;
}

/** Where a game stands after its latest save. */
export interface Build {
  readonly path: string;
  readonly isBundled: boolean;
  readonly source: Source;
  readonly findings: readonly Finding[];
  readonly isBroken: boolean;
  /** The last good one. */
  readonly bundle?: Bundle;
  /** What went wrong in the spec's `examples`. They are run after the rest has been sent, and the build is then sent again. */
  readonly failedExamples?: readonly Finding[];
}

export interface Listing {
  /** Its name in addresses. */
  readonly slug: string;
  readonly name: string;
  /** The gallery searches it, so a game is found by any name that its rules give it. */
  readonly about: string;
  /** Bundled games have one. */
  readonly family?: string;
}

/** A game's entry in the gallery, with its board as SVG in each theme. */
export interface Thumbnail {
  readonly name: string;
  readonly about: string;
  readonly light: string;
  readonly dark: string;
}

/** The rule that refuses an action, and where it is written. */
export interface Blame {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
  /** That line of YAML. */
  readonly text: string;
}

export function isError(finding: Finding): boolean {
  return !('severity' in finding) || finding.severity === 'error';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A trained model in base 64, or that one is on its way, or that there will be none. */
export type ModelReply = { readonly bytes: string } | 'coming' | null;
