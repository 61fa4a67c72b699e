import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

export type Files = Readonly<Record<string, string>>;

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A user's folder, outside the checkout. */
export class Workspace {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'rulewright-')));
  /** A user's shell has neither the settings of the npm script that runs the tests nor forced colour. */
  readonly env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|FORCE_COLOR)/.test(name),
    ),
  );

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(files: Files): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  run(command: string, ...args: string[]): Run {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: this.folder,
      env: this.env,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  }

  rulewright(...args: string[]): Run {
    return this.run(process.execPath, CLI, ...args);
  }
}

/** A folder with these files, removed when the test ends. */
export function workspace(files: Files = {}): Workspace {
  const space = new Workspace();
  onTestFinished(() => rmSync(space.folder, { recursive: true, force: true }));
  space.write(files);
  return space;
}
