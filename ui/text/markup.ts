/** Makes text safe in SVG or HTML, between tags or in a double-quoted attribute. What XML cannot hold becomes U+FFFD. */
export function escaped(text: string): string {
  return text
    .replace(/[^\t\n\u0020-\u007e\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
