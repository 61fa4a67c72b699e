/** CodeMirror, set up for specs. It is loaded when the source pane first opens. */
import { yaml } from '@codemirror/lang-yaml';
import { diff, MergeView } from '@codemirror/merge';
import { EditorState, Prec, Transaction } from '@codemirror/state';
import { keymap, lineNumbers } from '@codemirror/view';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { assistance } from './assistance.js';
import type { Link } from './link.js';

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: [tags.comment, tags.punctuation, tags.meta], color: 'var(--muted)' },
]);

export interface EditorSettings {
  readonly parent: HTMLElement;
  readonly link: Link;
  readonly text: string;
  readonly isReadOnly: boolean;
  onChange(text: string): void;
  onSave(): void;
}

export interface Editor {
  /** Takes in a change that was made elsewhere. Undo leaves it alone. */
  follow(text: string): void;
  destroy(): void;
}

export function openEditor({ parent, link, text, isReadOnly, onChange, onSave }: EditorSettings): Editor {
  const save = (): boolean => {
    onSave();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      basicSetup,
      yaml(),
      syntaxHighlighting(COLOURS),
      EditorView.contentAttributes.of({ 'aria-label': 'Source', tabindex: '0' }),
      EditorState.readOnly.of(isReadOnly),
      assistance(link, isReadOnly),
      Prec.high(keymap.of([{ key: 'Mod-s', run: save }])),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(String(state.doc))),
    ],
  });
  return {
    follow(next) {
      const changes = diff(String(view.state.doc), next).map(({ fromA, toA, fromB, toB }) => ({
        from: fromA,
        to: toA,
        insert: next.slice(fromB, toB),
      }));
      if (changes.length > 0) view.dispatch({ changes, annotations: Transaction.addToHistory.of(false) });
    },
    destroy: () => view.destroy(),
  };
}

/** Shows where two texts differ, side by side. */
export function openComparison(
  parent: HTMLElement,
  ...sides: { label: string; text: string }[]
): Pick<Editor, 'destroy'> {
  const [a, b] = sides.map(({ label, text }) => ({
    doc: text,
    extensions: [
      lineNumbers(),
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    ],
  }));
  return new MergeView({ parent, a, b, collapseUnchanged: { margin: 1, minSize: 3 } });
}
