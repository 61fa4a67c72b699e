/** Trains the bots of the games that are being played, and starts again after an edit of the rules. */
import type { Coursework, Tutor } from '../../referee/index.js';
import type { State } from '../../runtime/index.js';
import type { Compiler } from './compiler.js';
import type { Project } from './project.js';

export class Training {
  private readonly courseworks = new WeakMap<object, Promise<Coursework | undefined>>();
  private tutor: Promise<Tutor> | undefined;

  constructor(private readonly compiler: Compiler) {}

  /** In base 64, if the model for the build with this key is ready. */
  async modelOf(
    project: Project,
    key: unknown,
    seats: number,
    options: State['options'],
  ): Promise<string | undefined> {
    const good = await project.lastGood();
    if (good.key !== key) return undefined;
    if (!this.courseworks.has(good)) this.courseworks.set(good, this.compiler.run('coursework', good));
    // A fault in the rules shows in play and in the referee, with its place.
    this.tutor ??= import('../../referee/index.js').then(({ Tutor }) => new Tutor(() => undefined));
    const [coursework, tutor] = await Promise.all([this.courseworks.get(good), this.tutor]);
    if (!coursework) return undefined;
    tutor.supersede(coursework);
    const taught = tutor.modelOf(coursework, { seats, options });
    return taught && Buffer.from(taught.model).toString('base64');
  }

  async close(): Promise<void> {
    await (await this.tutor)?.close();
  }
}
