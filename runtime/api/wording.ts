const LONGEST_LIST = 12;

/** Joins choices as `a, b or c`, and cuts a long list short. */
export function choices(items: readonly unknown[]): string {
  if (items.length <= 1) return items.length === 0 ? 'none' : String(items[0]);
  if (items.length > LONGEST_LIST) {
    return `${items.slice(0, LONGEST_LIST).join(', ')} or ${items.length - LONGEST_LIST} more`;
  }
  return `${items.slice(0, -1).join(', ')} or ${String(items.at(-1))}`;
}
