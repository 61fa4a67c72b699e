const LONGEST_SERIES = 13;

/** `a, b and c`. */
export function series(items: readonly string[]): string {
  if (items.length > LONGEST_SERIES) {
    const shown = items.slice(0, LONGEST_SERIES - 1);
    return series([...shown, `${items.length - shown.length} more`]);
  }
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** A word up to twenty, and figures beyond. */
export function inWords(number: number): string {
  return NUMBERS[number] ?? String(number);
}

/** A seat's name in the spec, as players read it. Seats that the spec leaves unnamed count from 1. */
export function sideName(name: string): string {
  const unnamed = /^seat_(\d+)$/.exec(name);
  return unnamed ? `Player ${Number(unnamed[1]) + 1}` : spaced(name);
}

/** A player's own name, or else that of the seat. */
export function playerName(name: string, seatName: string | undefined): string {
  return name === seatName ? capitalised(sideName(name)) : name;
}

export function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function pluralOf(noun: string): string {
  if (noun.endsWith('man')) return `${noun.slice(0, -2)}en`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** `takes` and `vetoes`. */
export function thirdPerson(verb: string): string {
  return /[^aeiou]o$/.test(verb) ? `${verb}es` : pluralOf(verb);
}

/** `a stone`, `an 8` or `3 stones`. */
export function withArticle(noun: string, count = 1): string {
  if (count !== 1) return `${count} ${pluralOf(noun)}`;
  return /^(?!uni|eu|one\b)([aeiou]|8|1[18]$)/i.test(noun) ? `an ${noun}` : `a ${noun}`;
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}
