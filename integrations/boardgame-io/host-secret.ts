/**
 * A secret that stays the same on one machine or in one browser. The adapter needs it because boardgame.io sends every
 * client all that it stores of a match with no move yet, so the seed of the deal cannot be stored with the match.
 */
import { newSeed } from '../../runtime/index.js';

const NAME = 'boardgame-io.secret';

interface Host {
  readonly process?: Partial<Pick<NodeJS.Process, 'getBuiltinModule'>>;
  readonly localStorage?: { getItem(key: string): string | null; setItem(key: string, value: string): void };
}

/** Node's modules are not imported, so that a bundler for browsers never meets them. */
function fromFile(builtin: NodeJS.Process['getBuiltinModule']): string {
  const [fs, os, path] = [builtin('node:fs'), builtin('node:os'), builtin('node:path')];
  const folder = path.join(
    process.env.XDG_STATE_HOME || path.join(os.homedir(), '.local', 'state'),
    'rulewright',
  );
  const file = path.join(folder, NAME);
  if (!fs.existsSync(file)) {
    const draft = `${file}.${crypto.randomUUID()}`;
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    try {
      fs.writeFileSync(draft, newSeed(), { mode: 0o600, flush: true });
      // Unlike a rename, a link fails if another process has made the file meanwhile.
      fs.linkSync(draft, file);
    } catch (error) {
      if (!fs.existsSync(file)) throw error;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }
  const secret = fs.readFileSync(file, 'utf8').trim();
  if (secret === '') throw new Error(`${file} is empty`);
  return secret;
}

function fromBrowser({ localStorage }: Host): string {
  if (!localStorage) throw new Error('this host has no storage');
  const secret = localStorage.getItem(`rulewright.${NAME}`) ?? newSeed();
  localStorage.setItem(`rulewright.${NAME}`, secret);
  return secret;
}

export function hostSecret(): string {
  const host = globalThis as Host;
  try {
    return host.process?.getBuiltinModule ? fromFile(host.process.getBuiltinModule) : fromBrowser(host);
  } catch (error) {
    console.warn(
      `Rulewright cannot keep its secret (${(error as Error).message}), so a restart will deal a match with no move yet again. Give toBoardgame a \`secret\`.`,
    );
    return newSeed();
  }
}
