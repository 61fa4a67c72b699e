/** Runs an outside engine, so that the thread which asks it for a move can simply wait. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { workerData, type MessagePort } from 'node:worker_threads';

export interface Start {
  readonly command: string;
  readonly port: MessagePort;
  /** Set to 1 once a reply is in the port. */
  readonly replied: Int32Array;
}

/** Lines to send, and the word that starts the last line of the answer. */
export type Request = readonly [lines: readonly string[], until: string];
export type Reply = { readonly lines: readonly string[] } | { readonly problem: string };

const { command, port, replied } = workerData as Start;
const engine = spawn(command, [], { stdio: ['pipe', 'pipe', 'ignore'] });
let heard: string[] = [];
let awaited: string | undefined;
let problem: string | undefined;

function reply(): void {
  if (awaited === undefined) return;
  port.postMessage((problem === undefined ? { lines: heard } : { problem }) satisfies Reply);
  [heard, awaited] = [[], undefined];
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
}

function stop(why: string): void {
  problem ??= why;
  reply();
}

engine.on('error', ({ message }) => stop(`could not be started (${message})`));
engine.on('close', () => stop('stopped'));
engine.stdin.on('error', () => undefined);
createInterface({ input: engine.stdout }).on('line', (line) => {
  if (!line.startsWith('info')) heard.push(line);
  if (line.split(' ')[0] === awaited) reply();
});
port.on('message', ([lines, until]: Request) => {
  awaited = until;
  if (problem === undefined) engine.stdin.write(`${lines.join('\n')}\n`);
  else reply();
});
