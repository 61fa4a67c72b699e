const LONGEST_VALUE = 60;

export function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Arrays and plain objects are told apart from maps, sets, dates and instances of classes. */
function sortOf(value: object): string {
  return (Object.getPrototypeOf(value) as object | null)?.constructor.name ?? 'Object';
}

function shown(value: unknown): string {
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const sort = sortOf(value);
  const text = sort === 'Object' || sort === 'Array' ? (jsonOf(value) ?? sort) : `a ${sort}`;
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Says where two values first differ, as in `state.turn is 0, and then 1`. A missing key counts as undefined. */
export function difference(name: string, first: unknown, second: unknown): string | undefined {
  const rest = differenceBelow(first, second);
  return rest && name + rest;
}

function differenceBelow(first: unknown, second: unknown): string | undefined {
  if (first === second || Object.is(first, second)) return undefined;
  if (!isObject(first) || !isObject(second) || sortOf(first) !== sortOf(second)) {
    return ` is ${shown(first)}, and then ${shown(second)}`;
  }
  for (const key in first) {
    const rest = differenceBelow(first[key], second[key]);
    if (rest) return `.${key}${rest}`;
  }
  for (const key in second) {
    if (first[key] === undefined && second[key] !== undefined) {
      return `.${key}${differenceBelow(undefined, second[key])}`;
    }
  }
  return undefined;
}
