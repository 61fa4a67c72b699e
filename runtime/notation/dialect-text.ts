/** Other programs' ways of writing a position, which are read and never written. */
import type { DialectField, DialectInfo, FieldInfo } from '../descriptor/index.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import type { Reading } from '../api/parts.js';
import { escapeName } from './value-text.js';
import { entriesOf, variableNamed } from '../state/variables.js';

/** The first dialect whose shape the values have. `p` holds the initial values. */
export function readDialect(
  model: Model,
  p: MutablePosition,
  values: readonly string[],
): Reading | undefined {
  for (const dialect of model.descriptor.notation.dialects ?? []) {
    const reading = dialect.fields.length === values.length && translated(model, p, dialect, values);
    if (reading) return reading;
  }
  return undefined;
}

function translated(
  model: Model,
  p: MutablePosition,
  dialect: DialectInfo,
  texts: readonly string[],
): Reading | undefined {
  const hand = texts[dialect.fields.findIndex(({ form }) => form === 'reserve')];
  const [fields, values]: [FieldInfo[], string[]] = [[], []];
  for (const [i, field] of dialect.fields.entries()) {
    if (field.form === 'reserve') continue;
    let value: string | undefined = texts[i];
    if (field.form === 'board' && hand) value = value.includes('[') ? undefined : `${value}[${hand}]`;
    else if (field.form === 'variable') value = numbersOf(model, p, field, value);
    else if (field.form === 'turn' && dialect.seats) {
      const word = model.descriptor.notation.seats[dialect.seats.indexOf(value)];
      value = word && escapeName(word);
    }
    if (value === undefined) return undefined;
    fields.push(field);
    values.push(value);
  }
  return { fields, values };
}

/** Undefined unless a number variable is given one number for each of its entries. */
function numbersOf(
  model: Model,
  p: MutablePosition,
  field: Extract<DialectField, { form: 'variable' }>,
  text: string,
): string | undefined {
  const variable = variableNamed(model, field.variable);
  if (variable.type !== 'number' || variable.isSet) return text;
  const entries = entriesOf(model, p, variable);
  const numbers = text.replace(/^\+/, '').split(/[+,]/);
  if (numbers.length !== entries.length || !numbers.every((number) => /^-?\d+$/.test(number)))
    return undefined;
  const meant = (given: number, i: number): number => {
    if (field.counts === 'spent') return p.s[entries[i].slot] - given;
    return field.counts === 'turns' ? Math.ceil(given / model.seatCount(p)) : given;
  };
  return numbers.map(Number).map(meant).join();
}
