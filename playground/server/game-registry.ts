/** The games that a server offers. No request names a path, so no other file can be reached. */
import { existsSync, readFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { normalised, packageRoot, readSpecFile, readYaml, Reporter, textAt } from '../../compiler/index.js';
import type { Listing, Thumbnail } from '../protocol.js';
import type { Compiler } from './compiler.js';
import { writeCopy } from './files.js';
import { HttpError } from './http.js';
import { Project, type SpecEntry, type Workshop } from './project.js';

/** The package build draws the bundled games. */
function prebuiltThumbnail({ id, family }: SpecEntry): Thumbnail | undefined {
  const path = join(packageRoot(), 'dist', 'thumbnails', `${id}.json`);
  return family !== undefined && existsSync(path)
    ? (JSON.parse(readFileSync(path, 'utf8')) as Thumbnail)
    : undefined;
}

function aboutOf(path: string): string {
  const text = readSpecFile(path);
  const root =
    typeof text === 'string' && readYaml({ path, label: path, text: normalised(text) }, new Reporter());
  return (root && textAt(root, 'about')) || '';
}

export class GameRegistry {
  readonly projects = new Map<string, Project>();
  private readonly drawn = new Map<Project, { text: string; thumbnail: Promise<Thumbnail | undefined> }>();

  constructor(
    private readonly workshop: Workshop,
    /** It draws thumbnails, so that no reload waits for them. */
    private readonly background: Compiler,
    /** The specs that are on disk now. */
    private readonly discover: () => readonly SpecEntry[],
  ) {}

  /** Gives the game's slug. A file that is known keeps the one that it has. */
  add(entry: SpecEntry): string {
    const known = [...this.projects].find(([, it]) => resolve(it.entry.path) === resolve(entry.path));
    if (known) return known[0];
    let slug = entry.id;
    for (let number = 2; this.projects.has(slug); number++) slug = `${entry.id}-${number}`;
    this.projects.set(slug, new Project(entry, this.workshop));
    return slug;
  }

  find(slug: string): Project {
    if (!this.projects.has(slug)) this.rescan();
    const project = this.projects.get(slug);
    if (!project) throw new HttpError(404, 'This playground has no such game.');
    return project;
  }

  listings(): Listing[] {
    this.rescan();
    return [...this.projects]
      .filter(([, { entry }]) => existsSync(entry.path))
      .map(([slug, { entry }]) => {
        const { name = entry.id, about = aboutOf(entry.path) } = prebuiltThumbnail(entry) ?? {};
        return { slug, name, about, family: entry.family };
      });
  }

  /** There is none of a broken spec. */
  async thumbnailOf(project: Project): Promise<Thumbnail | undefined> {
    const prebuilt = prebuiltThumbnail(project.entry);
    const text = readSpecFile(project.entry.path);
    if (prebuilt || typeof text !== 'string') return prebuilt;
    if (this.drawn.get(project)?.text !== text) {
      const drawing = this.background.run('thumbnail', { text, settings: project.settings });
      this.drawn.set(project, { text, thumbnail: drawing.catch(() => undefined) });
    }
    return this.drawn.get(project)?.thumbnail;
  }

  /** Copies a bundled game to a new file, and gives the copy's slug. */
  async copy(project: Project, folder: string): Promise<string> {
    if (project.entry.family === undefined) throw new HttpError(400, 'Only a bundled game is copied.');
    const path = writeCopy(folder, project.entry.id, (await project.latest()).source.text);
    return this.add({ id: parse(path).name, path });
  }

  private rescan(): void {
    for (const entry of this.discover()) this.add(entry);
  }
}
