// Runs the guards named, or all of them, on the project in the current folder.
const GUARDS = ['imports', 'game-blind', 'portable', 'lockfile'];

const names = process.argv.length > 2 ? process.argv.slice(2) : GUARDS;
const unknown = names.find((name) => !GUARDS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no guard "${unknown}". Choose from ${GUARDS.join(', ')}.`);
  process.exit(2);
}

for (const name of names) {
  const { inspect } = await import(`./guards/${name}.mjs`);
  const { scanned, findings } = await inspect(process.cwd());
  if (scanned === 0) {
    findings.push({
      problem: 'The guard scanned nothing.',
      mend: "Run it from the project's root, after `npm ci`.",
    });
  }
  for (const { problem, mend } of findings) console.error(`${problem}\n  mend: ${mend}`);
  console.log(`${name}: ${findings.length === 0 ? 'ok' : 'failed'}, ${scanned} scanned`);
  if (findings.length > 0) process.exitCode = 1;
}
