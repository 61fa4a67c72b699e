/** The entry point of the lab's worker threads. */
import { load } from '../../compiler/index.js';
import { serve } from '../pool/serve.js';
import { itemOfShard } from '../pool/shard.js';
import type { LabRun } from './balance.js';
import { Sampler } from './play.js';
import type { Sample } from './record.js';

export default serve<LabRun, Sample>(async ({ text, source, settings, shard, named }, tickets) => {
  const sampler = new Sampler(await load(text, source), settings, named);
  for (let ticket = tickets.take(); ticket !== undefined; ticket = tickets.take()) {
    sampler.play(itemOfShard(shard, ticket), () => tickets.isStopped());
    tickets.finish();
  }
  return sampler.sample();
});
