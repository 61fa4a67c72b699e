/** The spec's text. A save names the version that it began from, and the server refuses it if the file has moved on. */
import { batch, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isError, messageOf, type Build, type Source } from '../../protocol.js';
import type { Editor } from './editor.js';
import { Findings } from './findings.js';
import type { Link } from './link.js';

export function SourcePanel({ link, build }: { link: Link; build: Build }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const base = useSignal(build.source);
  const draft = useSignal(build.source.text);
  const isSaving = useSignal(false);
  const trouble = useSignal<string | undefined>(undefined);
  const isDirty = (): boolean => draft.value !== base.value.text;

  const adopt = (source: Source): void => {
    batch(() => {
      base.value = source;
      draft.value = source.text;
      trouble.value = undefined;
    });
    editor.current?.replace(source.text);
  };
  const save = async (): Promise<void> => {
    if (!isDirty() || isSaving.value) return;
    isSaving.value = true;
    try {
      base.value = await link.post<Source>('save', { text: draft.value, version: base.value.version });
      trouble.value = undefined;
    } catch (error) {
      trouble.value = messageOf(error);
    } finally {
      isSaving.value = false;
    }
  };

  useEffect(() => {
    const isReadOnly = build.isBundled;
    const onChange = (text: string): void => void (draft.value = text);
    import('./editor.js').then(
      ({ openEditor }) => {
        const parent = frame.current as HTMLElement;
        editor.current = openEditor({ parent, link, text: draft.value, isReadOnly, onChange, onSave: save });
      },
      () => (trouble.value = 'The editor could not be loaded. Reload the page.'),
    );
    const onLeave = (event: Event): void => void (isDirty() && event.preventDefault());
    addEventListener('beforeunload', onLeave);
    return () => {
      removeEventListener('beforeunload', onLeave);
      editor.current?.destroy();
    };
  }, []);

  useEffect(() => {
    const { source } = build;
    if (isSaving.value || source.version === base.value.version) return;
    if (!isDirty() || source.text === draft.value) adopt(source);
    else trouble.value = 'The file has changed on disk.';
  }, [build.source.version]);

  return (
    <div class="source-panel">
      {build.isBundled ? (
        <p class="quiet">A bundled game is read-only. Choose Copy to edit to change it.</p>
      ) : (
        <div class="row">
          <button class="primary" disabled={!isDirty()} onClick={save}>
            Save
          </button>
          <span role="status" class={trouble.value ? 'warning' : 'quiet'}>
            {trouble.value ?? (isDirty() ? 'Not saved yet' : 'Saved')}
          </span>
          {trouble.value && build.source.version !== base.value.version && (
            <button title="Undo in the editor brings your text back." onClick={() => adopt(build.source)}>
              Load the file
            </button>
          )}
        </div>
      )}
      <div class="editor" ref={frame} />
      {build.findings.some((finding) => !isError(finding)) && (
        <details>
          <summary>Warnings</summary>
          <Findings findings={build.findings.filter((finding) => !isError(finding))} />
        </details>
      )}
    </div>
  );
}
