/** Prometheus metrics. They have a port of their own on loopback, which no proxy of the hall leads to. */
import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Reply } from '../../protocol.js';

export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Counter({
    name: 'hall_requests_total',
    help: 'Requests answered, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });
  private readonly moves = new Histogram({
    name: 'hall_move_seconds',
    help: "The time from a person's move to its acknowledgement.",
    buckets: [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  answered(request: unknown, { error }: Reply, ms: number): void {
    this.requests.inc({ outcome: error?.code ?? 'ok' });
    if (request === 'play' && !error) this.moves.observe(ms / 1000);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  createApp(): FastifyInstance {
    const { registry } = this;
    collectDefaultMetrics({ register: registry });
    return Fastify({ forceCloseConnections: true }).get('/metrics', async (_, reply) =>
      reply.type(registry.contentType).send(await registry.metrics()),
    );
  }
}
