import type { ComponentChildren, VNode } from 'preact';
import { LONGEST } from '../protocol.js';
import { prefer, preferences } from './storage.js';

export function ownName(): string {
  return preferences.value.name.trim() || 'Player';
}

export function NameField(): VNode {
  return (
    <label class="field">
      Your name
      <input
        value={preferences.value.name}
        maxLength={LONGEST.name}
        placeholder="Player"
        autocomplete="nickname"
        onInput={({ currentTarget }) => prefer({ name: currentTarget.value })}
      />
    </label>
  );
}

interface CheckProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface SelectProps<T> {
  readonly label: string;
  readonly choices: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Select<T>({ label, choices, value, onChange }: SelectProps<T>): VNode {
  return (
    <label class="field">
      {label}
      <select
        value={choices.findIndex(([each]) => each === value)}
        onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)][0])}
      >
        {choices.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** Handles a form without leaving the page. */
export function submitting(
  handle: (fields: FormData, form: HTMLFormElement) => void,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    handle(new FormData(form), form);
  };
}
