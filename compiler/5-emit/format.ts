/** Formats generated TypeScript. It reads no configuration file, so the output is the same in every project. */
export async function formatTypeScript(text: string): Promise<string> {
  const { format } = await import('prettier');
  return format(text, { parser: 'babel-ts', singleQuote: true, printWidth: 110, endOfLine: 'lf' });
}
