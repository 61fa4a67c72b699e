/**
 * The text in the editor, the version of the file that it began from, and the file as it is now. Whenever both the text
 * and the file have moved on, nothing is saved until the user has chosen between them.
 */
import { batch, computed, signal, type Signal } from '@preact/signals';
import { merge } from 'node-diff3';
import { messageOf, type Source } from '../../protocol.js';
import { stored } from '../browser.js';
import type { Link } from './link.js';

interface Edit {
  readonly base: Source;
  readonly text: string;
}

const MARKER_LABELS = { a: 'your text', b: 'the file on disk' };

export class SourceDraft {
  readonly disk: Signal<Source>;
  /** Why the last save failed. */
  readonly trouble = signal<string | undefined>(undefined);
  /** The version that lost the last conflict. */
  readonly setAside: Signal<(Edit & { readonly isMine: boolean }) | undefined>;
  /** It changes when the text is replaced whole, which the editor must not be able to undo. */
  readonly generation = signal(0);
  /** There is none while the text is the file's. */
  private readonly edit: Signal<Edit | undefined>;
  private queue: Promise<void> = Promise.resolve();

  readonly text = computed(() => (this.edit.value ?? this.disk.value).text);
  readonly isDirty = computed(() => this.edit.value !== undefined);
  readonly hasConflict = computed(
    () => this.isDirty.value && this.edit.value?.base.text !== this.disk.value.text,
  );
  /** Where both have changed the same lines, the text has both between markers. */
  readonly merged = computed(() => {
    const disk = this.disk.value;
    const { base, text } = this.edit.value ?? { base: disk, text: disk.text };
    const [mine, original, theirs] = [text, base.text, disk.text].map((it) => it.split('\n'));
    const { conflict, result } = merge(mine, original, theirs, { label: MARKER_LABELS });
    return { overlaps: conflict, text: result.join('\n') };
  });

  constructor(
    private readonly link: Link,
    source: Source,
    path: string,
  ) {
    this.disk = signal(source);
    this.edit = stored(`source ${link.slug} ${path}`);
    this.setAside = stored(`source set aside ${link.slug} ${path}`);
    this.write(this.text.value);
  }

  write(text: string, base = this.edit.value?.base ?? this.disk.value): void {
    this.edit.value = text === this.disk.value.text ? undefined : { base, text };
  }

  /** A build may be older than the last save, so the file itself is asked for. */
  refresh(): void {
    this.enqueue(() => this.readDisk());
  }

  save(): void {
    this.enqueue(async () => {
      if (!this.isDirty.value) return;
      if (this.hasConflict.value)
        return void (this.trouble.value = 'Nothing was saved. Choose what to keep.');
      try {
        const saved = await this.link.post<Source>('save', {
          text: this.text.value,
          version: this.disk.value.version,
        });
        const text = this.text.value;
        batch(() => {
          [this.disk.value, this.trouble.value] = [saved, undefined];
          this.write(text, saved);
        });
      } catch (error) {
        this.trouble.value = messageOf(error);
        await this.readDisk();
      }
    });
  }

  mergeBoth(): void {
    this.replace(this.merged.value.text, this.disk.value);
  }

  takeFile(): void {
    this.setAside.value = this.edit.value && { ...this.edit.value, isMine: true };
    this.replace(this.disk.value.text, this.disk.value);
  }

  overwriteFile(): void {
    this.setAside.value = this.edit.value && {
      base: this.edit.value.base,
      text: this.disk.value.text,
      isMine: false,
    };
    this.write(this.text.value, this.disk.value);
    this.save();
  }

  /** Opens the conflict again, with the version that lost it in the editor. */
  bringBack(): void {
    const lost = this.setAside.value;
    if (lost) this.replace(lost.text, lost.base);
    this.setAside.value = undefined;
  }

  private replace(text: string, base: Source): void {
    batch(() => {
      this.write(text, base);
      this.trouble.value = undefined;
      this.generation.value++;
    });
  }

  private async readDisk(): Promise<void> {
    const source = await this.link.post<Source | null>('source').catch(() => null);
    if (!source) return;
    batch(() => {
      this.disk.value = source;
      if (this.edit.value) this.write(this.edit.value.text);
    });
  }

  private enqueue(task: () => Promise<void>): void {
    this.queue = this.queue.then(task);
  }
}
