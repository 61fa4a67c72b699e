// Prints the figures of one row as JSON. It has a process to itself, as a game would in an application.
const [table, name, peer] = process.argv.slice(2);
const { rows } = await import(`./rows/${table}.mjs`);
try {
  console.log(JSON.stringify(await rows[name].run({ peer })));
} catch (error) {
  console.log(JSON.stringify({ problem: error.message.split('\n')[0] }));
}
// A load test leaves its sockets open.
process.exit();
