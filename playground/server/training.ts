/** Trains the bots of the games that are being played, and starts again after an edit of the rules. */
import type { Coursework, Tutor } from '../../referee/index.js';
import type { State } from '../../runtime/index.js';
import type { Compiler } from './compiler.js';
import type { Project } from './project.js';
import type { ModelReply } from '../protocol.js';

export class Training {
  private readonly courseworks = new WeakMap<object, Promise<Coursework | undefined>>();
  private tutor: Promise<Tutor> | undefined;

  constructor(private readonly compiler: Compiler) {}

  /** For the build with this key. */
  async modelOf(
    project: Project,
    key: unknown,
    seats: number,
    options: State['options'],
  ): Promise<ModelReply> {
    const good = await project.lastGood();
    if (good.key !== key) return null;
    if (!this.courseworks.has(good)) this.courseworks.set(good, this.compiler.run('coursework', good));
    // A fault in the rules shows in play and in the referee, with its place.
    this.tutor ??= import('../../referee/index.js').then(({ Tutor }) => new Tutor(() => undefined));
    const [coursework, tutor] = await Promise.all([this.courseworks.get(good), this.tutor]);
    if (!coursework) return null;
    tutor.supersede(coursework);
    const taught = tutor.modelOf(coursework, { seats, options });
    if (taught) return { bytes: Buffer.from(taught.model).toString('base64') };
    return tutor.isComing(coursework, { seats, options }) ? 'coming' : null;
  }

  async close(): Promise<void> {
    await (await this.tutor)?.close();
  }
}
