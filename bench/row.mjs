// Prints the figures of one row as JSON. It has a process to itself, as a game would in an application.
import { hurry } from './measure.mjs';

const [table, name, json] = process.argv.slice(2);
const settings = JSON.parse(json);
if (settings.quick) hurry();
const { rows } = await import(`./rows/${table}.mjs`);
try {
  console.log(JSON.stringify(await rows[name].run(settings)));
} catch (error) {
  console.log(JSON.stringify({ problem: error.message.split('\n')[0] }));
}
// A load test leaves its sockets open.
process.exit();
