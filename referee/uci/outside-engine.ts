/** A program that speaks UCI, as a bot. */
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Bot } from '../../bots/index.js';
import { packageRoot } from '../../compiler/index.js';
import { actionOfUci, checkSpeaksUci, fenOf } from '../../match/index.js';
import { InputError, quoted, type Game } from '../../runtime/index.js';
import type { Reply, Request, Start } from './worker.js';

const PREFIX = 'uci:';
const LIMITS = ['nodes', 'depth', 'movetime'];
const USUAL_LIMIT = 'movetime 200';
const PATIENCE_MS = { start: 20_000, move: 600_000 };

export const isOutsideEngine = (name: string): boolean => name.startsWith(PREFIX);

/** The engine starts at the first request, and ends with this process, when its input closes. */
function connect(command: string): (request: Request, patience: number) => readonly string[] {
  const { port1: port, port2 } = new MessageChannel();
  const replied = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Start = { command, port: port2, replied };
  new Worker(join(packageRoot(), 'dist', 'uci-worker.js'), { workerData, transferList: [port2] }).unref();
  port.unref();
  return (request, patience) => {
    Atomics.store(replied, 0, 0);
    port.postMessage(request);
    Atomics.wait(replied, 0, 0, patience);
    const reply = (receiveMessageOnPort(port)?.message ?? { problem: `never said ${request[1]}` }) as Reply;
    if ('problem' in reply) throw new InputError(`The engine ${quoted(command)} ${reply.problem}.`);
    return reply.lines;
  };
}

/** `name` is `uci:PROGRAM`, and then any `:nodes=N`, `:depth=N`, `:movetime=MS` or `:OPTION=VALUE`. */
export function outsideEngine(game: Game, name: string): Bot {
  checkSpeaksUci(game);
  const [command, ...parts] = name.slice(PREFIX.length).split(/:(?=[^:=]+=)/);
  const settings = new Map(parts.map((part) => part.split(/=(.*)/s, 2) as [string, string]));
  const ask = connect(command);
  const offered = ask([['uci'], 'uciok'], PATIENCE_MS.start);
  const option = (key: string): string | undefined =>
    offered.find((line) => line.toLowerCase().startsWith(`option name ${key.toLowerCase()} type `));
  const variant = game.meta.id.replaceAll('-', '');
  if (!settings.has('UCI_Variant') && `${option('UCI_Variant')} `.includes(` var ${variant} `))
    settings.set('UCI_Variant', variant);
  const options = [...settings].filter(([key]) => !LIMITS.includes(key));
  for (const [key] of options)
    if (!option(key)) throw new InputError(`The engine ${quoted(command)} has no option ${quoted(key)}.`);
  ask(
    [[...options.map(([key, value]) => `setoption name ${key} value ${value}`), 'isready'], 'readyok'],
    PATIENCE_MS.start,
  );
  const limit =
    [...settings]
      .filter(([key]) => LIMITS.includes(key))
      .flat()
      .join(' ') || USUAL_LIMIT;

  return {
    method: 'module',
    choose(state) {
      const fen = fenOf(game, state);
      const [, move] = ask([[`position fen ${fen}`, `go ${limit}`], 'bestmove'], PATIENCE_MS.move)
        .at(-1)!
        .split(' ');
      const action = actionOfUci(game, state, move ?? '');
      if (action) return action;
      const mend = 'Name the game that it should play with :UCI_Variant=NAME.';
      throw new InputError(
        `The engine ${quoted(command)} played ${quoted(move)}, which is not legal in ${quoted(fen)}. ${mend}`,
      );
    },
  };
}

/** Starts those of some names that are outside engines. */
export function outsideEngines(game: Game, names: readonly string[]): Record<string, Bot> {
  return Object.fromEntries(
    [...new Set(names)].filter(isOutsideEngine).map((name) => [name, outsideEngine(game, name)]),
  );
}
