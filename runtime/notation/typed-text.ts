/** Undoes what word processors, chat programs and shells do to a move or a position on its way here. */

/** Without zero-width spaces or quotes round the whole, and with a hyphen for a dash that stands alone. */
export function unwrapped(text: string): string {
  return text
    .replace(/[\u200b\u2060]/g, '')
    .trim()
    .replace(/^["'“‘„](.*)["'”’“]$/s, '$1')
    .replace(/(?<!\S)[–—−](?!\S)/g, '-');
}

/** The name that a text spells exactly, or else the only one that it spells in another letter case. */
export function spelt(names: readonly string[], text: string): string {
  if (names.includes(text)) return text;
  const alike = names.filter((name) => name.toLowerCase() === text.toLowerCase());
  return alike.length === 1 ? alike[0] : text;
}
