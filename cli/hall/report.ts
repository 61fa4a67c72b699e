/** Opens a player's report in the playground. */
import { dirname, join, parse } from 'node:path';
import { analyse, plainGame, replaceFile } from '../../compiler/index.js';
import { unpackSpec, type findReport, type sceneOfReport } from '../../hall/server/index.js';
import { formatAddress, gameRecordOfLedger, PERSON } from '../../playground/table/index.js';
import { openPlayground, type DevOptions } from '../playground.js';
import { printProgress } from '../terminal.js';

export async function showReport(
  { id, name, happened, expected, picture }: Awaited<ReturnType<typeof findReport>>,
  { ledger, spec }: Awaited<ReturnType<typeof sceneOfReport>>,
  options: DevOptions,
): Promise<void> {
  const { path, text, remove, ...stored } = unpackSpec(spec);
  process.on('exit', remove);
  const settings = { ...stored, plugins: options.plugin };
  const { program } = await analyse(text, { ...settings, path });
  const gameRecord =
    program && ledger !== undefined ? gameRecordOfLedger(plainGame(program), ledger).gameRecord : undefined;
  // A bot would play on from the position.
  const address =
    gameRecord && formatAddress({ ...gameRecord, controllers: gameRecord.controllers.map(() => PERSON) });

  printProgress(`${name} says: ${happened}`);
  if (expected) printProgress(`They expected: ${expected}`);
  const [, type, content] = /^data:image\/(\w+);base64,(.*)$/.exec(picture ?? '') ?? [];
  if (type) {
    const file = join(dirname(path), `${id}.${type}`);
    replaceFile(file, Buffer.from(content, 'base64'));
    printProgress(`Their picture is ${file}`);
  }
  printProgress(
    "The playground has a temporary copy of the table's rules. Make your changes in your own spec.",
  );
  await openPlayground({ specs: [{ id: parse(path).name, path }], settings }, options, address);
}
