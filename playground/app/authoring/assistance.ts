/** Joins the editor to the language service, which runs on the server. */
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { linter, lintGutter, type Diagnostic } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type EditorView, type Tooltip } from '@codemirror/view';
import type { Completions, Diagnosis, Finding, Hover } from '../../../integrations/language-server/index.js';
import type { Link } from './link.js';

const LINT_DELAY_MS = 350;
const WORD = /^[\p{L}\p{N}_-]*$/u;

function markOf({ from, to, severity, message, mend, fixes, isElsewhere, file, line }: Finding): Diagnostic {
  const actions = fixes.map((fix) => ({
    name: fix.title,
    // The mark follows edits, and the fix keeps its place within it.
    apply: (view: EditorView, now: number) =>
      view.dispatch({ changes: { from: fix.from + now - from, to: fix.to + now - from, insert: fix.text } }),
  }));
  return {
    from,
    to,
    severity,
    actions,
    message: `${isElsewhere ? `${file}:${line}: ` : ''}${message} ${mend}`,
  };
}

function noteOf({ detail, about }: Hover): HTMLElement {
  const note = Object.assign(document.createElement('div'), { className: 'hover-note' });
  note.append(Object.assign(document.createElement('code'), { textContent: detail }), about);
  return note;
}

export function assistance(link: Link, isReadOnly: boolean): Extension {
  /** The editor works on without the server. */
  const ask = <Result>(command: string, { doc }: EditorState, offset?: number): Promise<Result | null> =>
    link.post<Result | null>(command, { text: String(doc), offset }).catch(() => null);

  const diagnose = async ({ state }: EditorView): Promise<Diagnostic[]> =>
    (await ask<Diagnosis>('diagnose', state))?.findings.map(markOf) ?? [];

  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_.][\p{L}\p{N}_-]*/u)) return null;
    const found = await ask<Completions>('complete', context.state, context.pos);
    const options = found?.items.map(({ name, sort, detail, about }) => ({
      label: name,
      detail,
      info: about || undefined,
      apply: sort === 'key' ? `${name}: ` : name,
    }));
    return found && options ? { from: found.from, options, validFor: WORD } : null;
  };

  const hover = async ({ state }: EditorView, offset: number): Promise<Tooltip | null> => {
    const found = await ask<Hover>('hover', state, offset);
    return found && { pos: found.from, end: found.to, create: () => ({ dom: noteOf(found) }) };
  };

  if (isReadOnly) return hoverTooltip(hover);
  return [
    hoverTooltip(hover),
    linter(diagnose, { delay: LINT_DELAY_MS }),
    lintGutter(),
    autocompletion({ override: [complete], icons: false }),
  ];
}
