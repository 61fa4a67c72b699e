/** The entry point of the lab's worker threads. */
import { load } from '../../compiler/index.js';
import { serve } from '../pool/serve.js';
import { itemOfShard } from '../pool/shard.js';
import type { LabRun } from './balance.js';
import { Sampler } from './play.js';
import type { Sample } from './record.js';
import { outsideEngines } from '../uci/outside-engine.js';

export default serve<LabRun, Sample>(async ({ text, source, settings, shard, named }, tickets) => {
  const game = await load(text, source);
  const engines = outsideEngines(game, [...settings.bots, ...settings.skill]);
  const sampler = new Sampler(game, settings, { ...named, ...engines });
  for (let ticket = tickets.take(); ticket !== undefined; ticket = tickets.take()) {
    sampler.play(itemOfShard(shard, ticket), () => tickets.isStopped());
    tickets.finish();
  }
  return sampler.sample();
});
