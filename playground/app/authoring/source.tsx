/** The spec's text, and the choice between it and the file when both have changed. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isError, type Build } from '../../protocol.js';
import type { Editor } from './editor.js';
import { Findings } from './findings.js';
import type { Link } from './link.js';
import { SourceDraft } from './source-draft.js';

type EditorModule = typeof import('./editor.js');

/** Opens something of CodeMirror's in an element, and again whenever a dependency changes. */
function useCodeMirror(
  draft: SourceDraft,
  open: (module: EditorModule, parent: HTMLElement) => Pick<Editor, 'destroy'>,
  dependencies: readonly unknown[],
): { current: HTMLDivElement | null } {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const opening = import('./editor.js').then(
      (module) => frame.current && open(module, frame.current),
      () => void (draft.trouble.value = 'The editor could not be loaded. Reload the page.'),
    );
    return () => void opening.then((opened) => opened?.destroy());
  }, dependencies);
  return frame;
}

function Conflict({ draft }: { draft: SourceDraft }): VNode {
  const sides = [
    { label: 'The file on disk', text: draft.disk.value.text },
    { label: 'Your text', text: draft.text.value },
  ];
  const frame = useCodeMirror(
    draft,
    ({ openComparison }, parent) => openComparison(parent, ...sides),
    sides.map(({ text }) => text),
  );
  return (
    <section class="conflict" aria-label="Conflict">
      <p role="alert">
        The file has changed on disk.{' '}
        {draft.merged.value.overlaps
          ? 'You have changed the same lines, so a merge keeps both versions of them between markers.'
          : 'You have changed other lines, so the two can be merged.'}
      </p>
      <div class="sides">
        {sides.map(({ label }) => (
          <strong>{label}</strong>
        ))}
      </div>
      <div class="comparison" ref={frame} />
      <div class="row">
        <button class="primary" onClick={() => draft.mergeBoth()}>
          Merge both
        </button>
        <button onClick={() => draft.takeFile()}>Drop my changes</button>
        <button onClick={() => draft.overwriteFile()}>Overwrite the file</button>
      </div>
    </section>
  );
}

export function SourcePanel({ link, build }: { link: Link; build: Build }): VNode {
  const draft = useMemo(() => new SourceDraft(link, build.source, build.path), [build.path]);
  const editor = useRef<Editor | undefined>(undefined);
  const [trouble, isDirty, setAside] = [draft.trouble.value, draft.isDirty.value, draft.setAside.value];
  const frame = useCodeMirror(
    draft,
    ({ openEditor }, parent) =>
      (editor.current = openEditor({
        parent,
        link,
        text: draft.text.peek(),
        isReadOnly: build.isBundled,
        onChange: (text) => draft.write(text),
        onSave: () => draft.save(),
      })),
    [draft, draft.generation.value],
  );
  useEffect(() => draft.refresh(), [draft, build.source.version]);
  useEffect(() => {
    const onLeave = (event: Event): void => void (draft.isDirty.peek() && event.preventDefault());
    addEventListener('beforeunload', onLeave);
    // The editor follows at once, so that no keystroke is made on a text that has been replaced.
    const stopFollowing = draft.disk.subscribe(() => editor.current?.follow(draft.text.peek()));
    return () => {
      removeEventListener('beforeunload', onLeave);
      stopFollowing();
    };
  }, [draft]);

  return (
    <div class="source-panel">
      {build.isBundled ? (
        <p class="quiet">A bundled game is read-only. Choose Copy to edit to change it.</p>
      ) : (
        <div class="row">
          <button class="primary" disabled={!isDirty} onClick={() => draft.save()}>
            Save
          </button>
          <span role="status" class={trouble ? 'warning' : 'quiet'}>
            {trouble ?? (isDirty ? 'Not saved yet' : 'Saved')}
          </span>
          {setAside && !isDirty && (
            <button onClick={() => draft.bringBack()}>
              {setAside.isMine ? 'Bring back my dropped changes' : 'Bring back the overwritten file'}
            </button>
          )}
        </div>
      )}
      {draft.hasConflict.value && <Conflict draft={draft} />}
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
