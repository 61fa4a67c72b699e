/** Checks a spec's `voice` against its game, and compiles it for the chronicle. */
import type { GameDescriptor, Value } from '../../../runtime/index.js';
import { BOT_PREFIX, type Line, type Titles, type Voice } from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import type { Spec } from '../../1-parse/compose/spec.js';
import { unknownSubject } from '../../diagnostics/catalogue/voice.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { locatorOf } from '../../1-parse/syntax/offsets.js';
import { entriesOf, mapOf, scalarsOf, valueAt, without, withValue } from '../../1-parse/read/nodes.js';
import type { Entry, Node, ScalarNode } from '../../1-parse/read/tree.js';
import { Slip, type Setting } from './readings.js';
import { remarksOn } from './style.js';
import { subjectsOf, type Subject } from './subjects.js';
import { conditionsOf, wordingOf } from './template.js';

export interface Voiced {
  readonly voice: Voice;
  /** The spec with the lines in force as its `voice`, those of its modules included. */
  readonly spec: Spec;
}

export function cardAttributesOf({ cards }: Context, { names }: GameDescriptor): Setting['cardAttributes'] {
  return new Map(
    Array.from(cards.attributes, ([name, { type, values }]) => {
      const decode = (raw: number): Value =>
        type === 'number' ? raw : type === 'boolean' ? raw !== 0 : (names[type][raw - 1] ?? null);
      const attribute = Object.fromEntries(names.card.map((card, i) => [card, decode(values[i + 1] ?? 0)]));
      return [name, { type, attribute }];
    }),
  );
}

/** How many files lie between this node's and the spec being compiled. A module counts as the oldest. */
function ageOf({ span: { file } }: Node): number {
  if (file.module !== undefined) return Infinity;
  let age = 0;
  for (let at = file; at.via; at = at.via.file) age++;
  return age;
}

/** A variant that gives an ending a new `reason` has changed what it means, so an older line would be untrue. */
function isOutdated({ rules }: Spec, { subject }: Line, { key }: Entry): boolean {
  const reason = valueAt(rules.end.find(({ name }) => subject === `end.${name}`)?.value, 'reason');
  return reason !== undefined && ageOf(reason) < ageOf(key);
}

/** Remarks on the style of what players read. */
export function lintWording(
  texts: Iterable<ScalarNode>,
  { seatCounts }: GameDescriptor,
  reporter: Reporter,
): void {
  for (const node of texts) {
    for (const { problem, start, end } of remarksOn(node.text, Math.max(...seatCounts)))
      reporter.warn(problem, locatorOf(node)(start, end));
  }
}

class LineReader {
  private readonly subjects: ReadonlyMap<string, Subject>;

  constructor(
    private readonly game: Pick<Setting, 'descriptor' | 'cardAttributes'>,
    private readonly reporter: Reporter,
  ) {
    this.subjects = subjectsOf(game.descriptor);
  }

  /** A variant may have removed what an inherited line speaks of, so such a line is dropped without a word. */
  private report(node: ScalarNode, slips: readonly Slip[]): void {
    const { via, module } = node.span.file;
    for (const { problem, start, end } of slips) {
      if (!via) this.reporter.report(problem, locatorOf(node)(start, end));
      else if (module !== undefined) this.reporter.warn(problem, locatorOf(node)(start, end));
    }
  }

  private subjectOf(key: ScalarNode): Subject | undefined {
    const { subjects } = this;
    const { module, via } = key.span.file;
    const [name] = key.text.split(/\s/);
    const qualified = module === undefined ? undefined : `end.${module}.${name.replace(/^end\./, '')}`;
    const subject = subjects.get(qualified ?? name) ?? subjects.get(name);
    // A module may have a line for an event that this game never raises.
    if (subject || (via && didYouMean(name, subjects.keys()) === undefined)) return subject;
    const known = [...subjects.keys()]
      .filter((id) => id.startsWith(BOT_PREFIX) === name.startsWith(BOT_PREFIX))
      .filter((id) => name.includes('.') || !id.includes('.'));
    this.report(key, [new Slip(unknownSubject(name, known), 0, name.length)]);
    return undefined;
  }

  read({ key, value }: Entry): Line | undefined {
    const subject = this.subjectOf(key);
    if (!subject) return undefined;
    const setting = { ...this.game, subject, module: key.span.file.module };
    let isSound = true;
    const checked = <T>(node: ScalarNode, read: (at: Setting, text: string, slips: Slip[]) => T): T => {
      const slips: Slip[] = [];
      const result = read(setting, node.text, slips);
      this.report(node, slips);
      isSound &&= slips.length === 0;
      return result;
    };
    const when = checked(key, conditionsOf);
    const texts = scalarsOf(value);
    const wordings = texts.map((text) => checked(text, wordingOf));
    if (!isSound) return undefined;
    lintWording(texts, setting.descriptor, this.reporter);
    return { subject: subject.id, when, wordings: wordings.length > 0 ? wordings : [[]] };
  }
}

export function compileVoice(ctx: Context, descriptor: GameDescriptor, titles?: Titles): Voiced {
  const { spec, reporter } = ctx;
  const own = valueAt(spec.root, 'voice');
  const entries = [...spec.modules.map(({ voice }) => voice), own].flatMap(entriesOf);
  const reader = new LineReader({ descriptor, cardAttributes: cardAttributesOf(ctx, descriptor) }, reporter);
  const inForce = new Map<string, { line: Line; entry: Entry }>();
  for (const entry of entries) {
    const line = reader.read(entry);
    if (line && !isOutdated(spec, line, entry))
      inForce.set(JSON.stringify([line.subject, line.when]), { line, entry });
  }
  const kept = [...inForce.values()];
  // The line with more conditions comes first, and of equals the one written later.
  const lines = kept
    .map(({ line }) => line)
    .reverse()
    .sort((a, b) => b.when.length - a.when.length);
  const node = mapOf(
    { ...spec.root.span, end: spec.root.span.start },
    kept.map(({ entry }) => entry),
  );
  const root = kept.length > 0 ? withValue(spec.root, 'voice', node) : without(spec.root, ['voice']);
  return { voice: { lines, ...(titles && { titles }) }, spec: { ...spec, root } };
}
