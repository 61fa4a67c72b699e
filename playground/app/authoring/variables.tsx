/** Inputs for the variables of a position that is being edited. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Data, State } from '../../../runtime/index.js';
import { isList, leavesOf, type VariablePlan } from '../../../ui/index.js';
import { changedAt } from '../../table/brushes.js';
import { Field, Select, Switch } from '../panels/fields.js';

/** A variable with more values than this is folded away. */
const MOST_UNFOLDED = 4;

interface ValueProps {
  readonly plan: VariablePlan;
  readonly label: string;
  readonly value: Data;
  readonly names: readonly string[];
  readonly onChange: (value: Data) => void;
}

function ValueField({ plan: { type, isSet }, label, value, names, onChange }: ValueProps): VNode {
  // The panel may be drawn again while someone types, which would put the old value back.
  const typing = useSignal<string | undefined>(undefined);
  if (typeof value === 'boolean') return <Switch label={label} isOn={value} onChange={onChange} />;
  if (type === 'seat' && !isSet) {
    const choices = [[null, 'None'] as const, ...names.map((name, seat) => [seat, name] as const)];
    return <Select<Data> {...{ label, value, choices, onChange }} />;
  }
  const read = (word: string): Data => (type === 'number' || type === 'seat' ? Number(word) : word);
  const onTyped = (text: string): void => {
    const members = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(read);
    typing.value = undefined;
    onChange(isSet ? members : (members.at(0) ?? null));
  };
  return (
    <Field label={label}>
      <input
        {...(type === 'number' && !isSet ? { type: 'number' } : { type: 'text' })}
        placeholder="None"
        value={
          typing.value ?? (isList(value) ? value.join(' ') : String((value as string | number | null) ?? ''))
        }
        onInput={({ currentTarget }) => (typing.value = currentTarget.value)}
        onBlur={() => (typing.value = undefined)}
        onChange={({ currentTarget }) => onTyped(currentTarget.value)}
      />
    </Field>
  );
}

interface Props {
  readonly plans: readonly VariablePlan[];
  readonly state: State;
  readonly names: readonly string[];
  readonly onChange: (state: State) => void;
}

export function Variables({ plans, state, names, onChange }: Props): VNode {
  const fieldsOf = (plan: VariablePlan): VNode[] =>
    leavesOf(state.variables[plan.name], plan.axes.length).map(({ keys, value }) => {
      const label = [
        plan.name,
        ...keys.map((key, axis) => (plan.axes[axis] === 'seat' ? names[Number(key)] : key)),
      ].join(', ');
      const set = (next: Data): void => {
        const changed = changedAt(state.variables[plan.name], keys, () => next);
        onChange({ ...state, variables: { ...state.variables, [plan.name]: changed } });
      };
      return <ValueField key={label} {...{ plan, label, names }} value={value as Data} onChange={set} />;
    });
  return (
    <>
      {plans.map((plan) => {
        const fields = fieldsOf(plan);
        if (fields.length <= MOST_UNFOLDED) return fields;
        return (
          <details key={plan.name}>
            <summary>{plan.name}</summary>
            {fields}
          </details>
        );
      })}
    </>
  );
}
