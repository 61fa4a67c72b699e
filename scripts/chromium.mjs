import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** For Playwright: the browser that CHROMIUM names, or the first on the PATH. */
export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error('No Chromium is on the PATH. Install it, or set CHROMIUM to its path.');
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}
