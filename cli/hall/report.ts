/** Opens a player's report in the playground. */
import { dirname, join, parse } from 'node:path';
import { analyse, plainGame } from '../../compiler/pipeline.js';
import { replaceFile } from '../../compiler/write.js';
import { unpackSpec, type findReport, type sceneOfReport } from '../../hall/index.js';
import { formatAddress } from '../../playground/table/address.js';
import { storyOfLedger } from '../../playground/table/records.js';
import { PERSON } from '../../playground/table/story.js';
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
  const story = program && ledger !== undefined ? storyOfLedger(plainGame(program), ledger).story : undefined;
  // A bot would play on from the position.
  const address = story && formatAddress({ ...story, controllers: story.controllers.map(() => PERSON) });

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
  await openPlayground([{ id: parse(path).name, path }], settings, options, address);
}
