/** Labelled inputs. */
import type { ComponentChildren, VNode } from 'preact';

export function Field({
  label,
  about,
  children,
}: {
  label: string;
  about?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {about && <small>{about}</small>}
      </span>
      {children}
    </label>
  );
}

interface SelectProps<T> {
  readonly label: string;
  readonly about?: string;
  readonly value: T;
  readonly choices: readonly (readonly [value: T, label: string])[];
  readonly onChange: (value: T) => void;
}

export function Select<T>({ label, about, value, choices, onChange }: SelectProps<T>): VNode {
  const index = Math.max(
    0,
    choices.findIndex(([choice]) => choice === value),
  );
  return (
    <Field label={label} about={about}>
      <select
        value={index}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([, text], i) => (
          <option value={i}>{text}</option>
        ))}
      </select>
    </Field>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly about?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, about, isOn, onChange }: SwitchProps): VNode {
  return (
    <Field label={label} about={about}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </Field>
  );
}
