import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, relative, resolve, win32 } from 'node:path';
import * as problems from '../diagnostics/catalogue/compose.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import type { Reporter } from '../diagnostics/reporter.js';
import { LIMITS } from '../limits.js';
import { normalised, readYaml } from '../1-parse/read/index.js';
import { readBytes, readSpecFile } from './file.js';
import type { MapNode, ScalarNode, SourceFile, Span } from '../1-parse/read/tree.js';
import { validateModule, validateSpec } from '../1-parse/validate/index.js';
import { bundledModules, bundledSpecs, LIBRARY } from './catalogue.js';

const YAML_FILE = /\.ya?ml$/i;
const UNNAMED = 'spec.yaml';

/** The same file under two names has one identity. */
function identityOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

function shownPath(absolute: string): string {
  const near = relative(process.cwd(), absolute);
  return near.startsWith('..') || isAbsolute(near) ? absolute : near;
}

/** A file's name without its folder or extension. */
export const stemOf = (path: string): string => parse(path).name;

/** A file of data that a spec names, such as a deck's sheet. */
export interface Opened<Content> {
  readonly source: Omit<SourceFile, 'text'>;
  readonly content: Content;
}

/** Finds, reads and validates the files of one spec. */
export class Loader {
  /** Every absolute path read or tried. */
  readonly files = new Set<string>();
  private readonly lineage: { identity: string | undefined; label: string }[] = [];
  private characters = 0;

  constructor(
    private readonly reporter: Reporter,
    private readonly unsaved?: ReadonlyMap<string, string>,
  ) {}

  main(text: string, path: string | undefined): MapNode | undefined {
    const label = basename(path ?? UNNAMED);
    if (path !== undefined) this.files.add(resolve(path));
    this.lineage.push({ identity: path && identityOf(path), label });
    return this.read({ path: path ?? UNNAMED, label, text: normalised(text) });
  }

  parent(reference: ScalarNode): MapNode | undefined {
    const path = this.find(reference, false);
    if (path === undefined) return undefined;
    const identity = identityOf(path);
    const label = basename(path);
    const seen = this.lineage.findIndex((ancestor) => ancestor.identity === identity);
    this.lineage.push({ identity, label });
    if (seen >= 0) {
      return this.refuse(
        problems.extendsCycle(this.lineage.slice(seen).map((ancestor) => ancestor.label)),
        reference.span,
      );
    }
    if (this.lineage.length > LIMITS.parents + 1)
      return this.refuse(problems.tooManyParents(), reference.span);
    return this.open({ path, label, via: reference.span }, reference.span);
  }

  module(reference: ScalarNode, name: string, via: Span): MapNode | undefined {
    const path = this.find(reference, true);
    if (path === undefined) return undefined;
    const label = YAML_FILE.test(reference.text) ? basename(path) : `${LIBRARY}/${basename(path)}`;
    return this.open({ path, label, via, module: name }, reference.span);
  }

  /** The caller has checked the file's extension, so that a stranger's spec cannot show other files in a code frame. */
  text(reference: ScalarNode): Opened<string> | undefined {
    const source = this.locate(reference);
    const content = source && this.textOf(source.path, reference.span);
    if (!source || content === undefined) return undefined;
    this.characters += content.length;
    return { source, content };
  }

  bytes(reference: ScalarNode): Opened<Uint8Array> | undefined {
    const source = this.locate(reference);
    if (!source) return undefined;
    this.files.add(resolve(source.path));
    const content = readBytes(source.path, LIMITS.workbookBytes);
    return content instanceof Uint8Array ? { source, content } : this.refuse(content, reference.span);
  }

  private locate({ text, span }: ScalarNode): Omit<SourceFile, 'text'> | undefined {
    if (win32.isAbsolute(text)) return this.refuse(problems.absolutePath(text), span);
    const path = join(dirname(span.file.path), text.replaceAll('\\', '/'));
    return { path, label: basename(path), via: span };
  }

  private refuse(problem: Problem, span: Span): undefined {
    this.reporter.report(problem, span);
    return undefined;
  }

  /** Only YAML files are opened, so that a stranger's spec cannot show other files in a code frame. */
  private find({ text, span }: ScalarNode, isModule: boolean): string | undefined {
    if (/[./\\]/.test(text)) {
      if (!YAML_FILE.test(text) || win32.isAbsolute(text)) return this.refuse(problems.badPath(text), span);
      return join(dirname(span.file.path), text.replaceAll('\\', '/'));
    }
    const bundled = isModule ? bundledModules() : bundledSpecs();
    const found = bundled.find(({ id }) => id === text);
    if (found) return shownPath(found.path);
    const unknown = isModule ? problems.unknownModule : problems.unknownParent;
    return this.refuse(
      unknown(
        text,
        bundled.map(({ id }) => id),
      ),
      span,
    );
  }

  private open(file: Omit<SourceFile, 'text'>, span: Span): MapNode | undefined {
    const text = this.textOf(file.path, span);
    return text === undefined ? undefined : this.read({ ...file, text });
  }

  private textOf(path: string, span: Span): string | undefined {
    if (this.characters > LIMITS.totalBytes) return undefined;
    this.files.add(resolve(path));
    const text = this.unsaved?.get(resolve(path)) ?? readSpecFile(path);
    if (typeof text !== 'string') return this.refuse(text, span);
    if (this.characters + text.length <= LIMITS.totalBytes) return normalised(text);
    this.characters = Infinity;
    return this.refuse(problems.tooMuchText(), span);
  }

  private read(file: SourceFile): MapNode | undefined {
    this.characters += file.text.length;
    const root = readYaml(file, this.reporter);
    return root && (file.module === undefined ? validateSpec : validateModule)(root, this.reporter);
  }
}

/** A path that one file gives, as another would write it. */
export function rebased(path: string, from: SourceFile, to: SourceFile): string {
  return relative(dirname(to.path), join(dirname(from.path), path)).replaceAll('\\', '/');
}
