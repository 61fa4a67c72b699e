/** Turns YAML's own tree into ours: aliases and `<<` resolved, and damage reported. */
import {
  isAlias,
  isMap,
  isScalar,
  type Alias,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { curlyQuote } from '../../diagnostics/catalogue/parse.js';
import * as problems from '../../diagnostics/catalogue/read.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import { commentAfter, composed, isInCurlyQuotes, oddSpaceAround, oddSpaceIn } from './characters.js';
import { findSplits, isBareKey, type Item } from './flow.js';
import { broken, entriesOf, mapOf } from './nodes.js';
import type { Entry, Node, ScalarNode, SourceFile, Span } from './tree.js';

interface Size {
  values: number;
  characters: number;
  depth: number;
}

function partsOf(node: Node): readonly Node[] {
  return node.kind === 'list' ? node.items : entriesOf(node).flatMap(({ key, value }) => [key, value]);
}

export class Converter {
  /** The first limit that the file has passed. */
  excess?: { problem: Problem; span: Span };
  private readonly anchors = new Map<string, Node>();
  /** Entries copied by `<<` or from a repeated key, which cost time whether or not they are kept. */
  private copied = 0;
  private readonly sizes = new Map<Node, Size>();

  constructor(
    private readonly file: SourceFile,
    private readonly reporter: Reporter,
  ) {}

  /** `owner` is the key that holds the value, if there is one. */
  convert(source: ParsedNode, owner?: ScalarNode): Node {
    if (this.excess) return broken(this.spanOf(source));
    if (isAlias(source)) return this.alias(source);
    const node = this.content(source, owner);
    if (source.anchor) this.anchors.set(source.anchor, node);
    if (node.kind !== 'scalar') this.measure(node);
    return node;
  }

  private content(source: Exclude<ParsedNode, Alias>, owner?: ScalarNode): Node {
    if (source.tag !== undefined) return broken(this.spanOf(source));
    if (isScalar(source)) return this.value(source, owner);
    return isMap(source) ? this.map(source) : this.list(source);
  }

  private span(start: number, end: number): Span {
    return { file: this.file, start, end };
  }

  private spanOf({ range: [start, end] }: ParsedNode): Span {
    let last = end;
    while (last > start && /[ \t\r\n]/.test(this.file.text[last - 1])) last--;
    return this.span(start, last);
  }

  private sourceOf({ start, end }: Span): string {
    return this.file.text.slice(start, end);
  }

  private fail(problem: Problem, span: Span): Node {
    this.reporter.report(problem, span);
    return broken(span);
  }

  /** An alias shares its anchor's node, so an alias bomb is measured without being expanded. */
  private measure(node: Node): Size {
    if (node.kind === 'scalar') return { values: 1, characters: node.text.length, depth: 0 };
    const known = this.sizes.get(node);
    if (known) return known;
    const size = { values: 1, characters: 0, depth: 1 };
    for (const part of partsOf(node)) {
      const { values, characters, depth } = this.measure(part);
      size.values += values;
      size.characters += characters;
      size.depth = Math.max(size.depth, depth + 1);
    }
    this.sizes.set(node, size);
    if (size.depth > LIMITS.yamlDepth) this.excess ??= { problem: problems.tooDeep(), span: node.span };
    if (size.values > LIMITS.yamlNodes || size.characters > LIMITS.yamlCharacters) {
      this.excess ??= { problem: problems.tooManyValues(), span: node.span };
    }
    return size;
  }

  private alias(source: Alias.Parsed): Node {
    const node = this.anchors.get(source.source);
    if (node) return node;
    if (this.reporter.isFull) return broken(this.spanOf(source));
    return this.fail(problems.unknownAlias(source.source, [...this.anchors.keys()]), this.spanOf(source));
  }

  private scalar(source: Scalar.Parsed): ScalarNode {
    return {
      kind: 'scalar',
      span: this.spanOf(source),
      value: source.value as ScalarNode['value'],
      text: composed(source.source),
    };
  }

  private value(source: Scalar.Parsed, owner?: ScalarNode): Node {
    const node = this.scalar(source);
    if (source.type !== 'PLAIN') return node;
    const comment = commentAfter(node.span);
    const afterHash = comment ? this.file.text.charAt(comment.end) : '';
    if (node.text === '') {
      if (comment && /\S/.test(afterHash)) return this.fail(problems.cutByComment(), comment);
      const marker = this.file.text.lastIndexOf('-', node.span.start - 1);
      return this.fail(problems.emptyValue(owner?.text), owner?.span ?? this.span(marker, marker + 1));
    }
    if (comment && typeof node.value === 'string' && /\d/.test(afterHash))
      return this.fail(problems.cutByComment(), comment);
    const odd = oddSpaceAround(node.span);
    if (odd) return this.fail(problems.oddSpace(this.sourceOf(odd)), odd);
    if (isInCurlyQuotes(node.text)) return this.fail(curlyQuote(), node.span);
    const joined = /\n[ \t]*-[ \t]/.exec(this.sourceOf(node.span));
    if (!joined) return node;
    const dash = node.span.start + joined.index + joined[0].indexOf('-');
    return this.fail(problems.joinedLine(), this.span(dash, dash + 1));
  }

  /** Each item, with the broken node that stands for its value where a comma has split it. */
  private *mended<Part extends Item>(items: readonly Part[], isFlow?: boolean): Generator<[Part, Node?]> {
    const splits = isFlow ? findSplits(items) : undefined;
    for (let index = 0; index < items.length; index++) {
      const split = splits?.get(index);
      const span = split && this.span(split.start, split.end);
      yield [items[index], span && this.fail(problems.splitAtComma(this.sourceOf(span)), span)];
      index = split?.last ?? index;
    }
  }

  private list(source: YAMLSeq.Parsed): Node {
    const items = Array.from(
      this.mended(source.items, source.flow),
      ([item, damaged]) => damaged ?? this.convert(item),
    );
    return { kind: 'list', span: this.spanOf(source), items };
  }

  private key(source: ParsedNode): ScalarNode | undefined {
    const key = isScalar(source) ? this.scalar(source) : this.convert(source);
    if (key.kind === 'broken') return undefined;
    if (key.kind !== 'scalar' || key.text === '') {
      this.reporter.report(problems.complexKey(), key.span);
      return undefined;
    }
    if (isInCurlyQuotes(this.sourceOf(key.span))) this.reporter.report(curlyQuote(), key.span);
    if (source.anchor) this.anchors.set(source.anchor, key);
    return key;
  }

  private map(source: YAMLMap.Parsed): Node {
    const span = this.spanOf(source);
    // An odd space before a key was meant as indentation, so the whole map has the wrong shape.
    const odd = source.items.map(({ key }) => isScalar(key) && oddSpaceIn(this.spanOf(key))).find(Boolean);
    if (odd) return this.fail(problems.oddSpace(this.sourceOf(odd)), odd);
    const own = new Map<string, Entry>();
    const order: Entry[] = [];
    for (const [pair, damaged] of this.mended(source.items, source.flow)) {
      if (source.flow && isBareKey(pair)) {
        if (damaged) return broken(span);
        const isText = pair === source.items[0] || this.sourceOf(this.spanOf(pair.key)).includes(':');
        if (isText) return this.fail(problems.readAsMap(this.sourceOf(span)), span);
      }
      const key = this.key(pair.key);
      if (!key) continue;
      const value =
        damaged ??
        (pair.value ? this.convert(pair.value, key) : this.fail(problems.emptyValue(key.text), key.span));
      const earlier = own.get(key.text);
      if (earlier) {
        this.reporter.report(problems.duplicateKey(key.text), key.span, [
          { span: earlier.key.span, note: 'It is first given here.' },
        ]);
        own.set(key.text, { key: earlier.key, value: this.joined(earlier.value, value) });
        continue;
      }
      own.set(key.text, { key, value });
      if (this.sourceOf(key.span) !== '<<') order.push({ key, value });
      else for (const entry of this.merged(value, key.span)) order.push(entry);
    }
    return mapOf(
      span,
      order.map((entry) => own.get(entry.key.text) ?? entry),
    );
  }

  /** The entries that `<<` brings in. The first map to have a key gives its value. */
  private merged(value: Node, span: Span): Iterable<Entry> {
    const entries = new Map<string, Entry>();
    for (const part of value.kind === 'list' ? value.items : [value]) {
      if (part.kind !== 'map' && part.kind !== 'broken') this.reporter.report(problems.badMerge(), span);
      for (const entry of this.copy(part))
        if (!entries.has(entry.key.text)) entries.set(entry.key.text, entry);
    }
    return entries.values();
  }

  /** Keeps the names from both halves of a section that is given twice, so that none is then reported as unknown. */
  private joined(earlier: Node, later: Node): Node {
    if (earlier.kind !== 'map' || later.kind !== 'map') return earlier;
    return mapOf(earlier.span, [...this.copy(later), ...this.copy(earlier)]);
  }

  private copy(node: Node): Entry[] {
    if (node.kind !== 'map' || this.excess) return [];
    this.copied += node.entries.size;
    if (this.copied > LIMITS.yamlNodes) this.excess = { problem: problems.tooManyValues(), span: node.span };
    return entriesOf(node);
  }
}
