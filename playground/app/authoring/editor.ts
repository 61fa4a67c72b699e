/** CodeMirror, set up for specs. It is loaded when the source pane first opens. */
import { yaml } from '@codemirror/lang-yaml';
import { EditorState, Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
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
  /** It can be undone. */
  replace(text: string): void;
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
    replace(next) {
      const anchor = Math.min(view.state.selection.main.head, next.length);
      if (String(view.state.doc) !== next)
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: next },
          selection: { anchor },
        });
    },
    destroy: () => view.destroy(),
  };
}
