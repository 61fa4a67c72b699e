/** The entry point of the lab's worker threads. */
import { link } from '../../compiler/5-emit/link/index.js';
import { serve } from '../pool/serve.js';
import { outsideEngines } from '../uci/outside-engine.js';
import { Arena } from './arena/arena.js';
import type { Done, Work } from './crew.js';

/** Kept from batch to batch, by variant. */
let known: { id: string; arenas: Arena[] } | undefined;

function arenaOf({ id, variants, cast }: Work, variant: number): Arena {
  if (known?.id !== id) known = { id, arenas: [] };
  const { arenas } = known;
  if (!arenas[variant]) {
    const { engine, settings, params } = variants[variant];
    const game = arenas.find((arena, i) => arena && variants[i].engine === engine)?.game ?? link(engine);
    const engines = outsideEngines(game, [...settings.bots, ...settings.skill]);
    arenas[variant] = new Arena(game, settings, { ...cast, named: { ...cast.named, ...engines } }, params);
  }
  return arenas[variant];
}

export default serve<Work, Done>((work, tickets) => {
  const done: Done = [];
  for (let ticket = tickets.take(); ticket !== undefined; ticket = tickets.take()) {
    const task = work.tasks[ticket];
    const arena = arenaOf(work, (task.kind === 'match' && task.variant) || 0);
    done.push([ticket, arena.perform(task, () => tickets.isStopped())]);
    tickets.finish();
  }
  return Promise.resolve(done);
});
