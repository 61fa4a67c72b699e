import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { HallError } from '../../protocol.js';
import type { Limits } from '../limits.js';

const SECONDS = { http: 60, requests: 60, replays: 60, talk: 60, tables: 3600, reports: 3600, guesses: 600 };

type Rate = keyof typeof SECONDS;

function refusal({ msBeforeNext }: RateLimiterRes): HallError {
  const wait = Math.ceil(msBeforeNext / 1000);
  return new HallError('rate-limited', `There have been too many tries from your address. Wait ${wait} s.`);
}

export class Limiter {
  private readonly rates: Record<Rate, RateLimiterMemory>;
  private readonly lookups = new Map<string, Promise<unknown>>();

  constructor(readonly limits: Limits) {
    const rates = Object.entries(SECONDS).map(([name, duration]) => [
      name,
      new RateLimiterMemory({ points: limits[name as Rate], duration }),
    ]);
    this.rates = Object.fromEntries(rates) as Record<Rate, RateLimiterMemory>;
  }

  /** Rejects with a `HallError` once the address is past its limit. */
  async spend(rate: Rate, address: string, points = 1): Promise<void> {
    try {
      await this.rates[rate].consume(address, points);
    } catch (error) {
      throw error instanceof RateLimiterRes ? refusal(error) : error;
    }
  }

  /** Counts a lookup that finds nothing. One address's lookups take turns, or a burst would outrun the count. */
  guess<T>(address: string, lookUp: () => Promise<T>): Promise<T> {
    const result = (this.lookups.get(address) ?? Promise.resolve()).then(async () => {
      const spent = await this.rates.guesses.get(address);
      if (spent?.remainingPoints === 0) throw refusal(spent);
      return lookUp().catch(async (error: unknown) => {
        if (error instanceof HallError && error.code === 'not-found')
          await this.rates.guesses.penalty(address);
        throw error;
      });
    });
    const settled: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.lookups.get(address) === settled && this.lookups.delete(address));
    this.lookups.set(address, settled);
    return result;
  }
}

/** Counts what each address has open. */
export class OpenCounts {
  private readonly counts = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Counts a socket until it closes, and says whether there was room for it. */
  admit(address: string, socket: { once(event: 'close', listener: () => void): unknown }): boolean {
    const count = this.counts.get(address) ?? 0;
    if (count >= this.most) return false;
    this.counts.set(address, count + 1);
    socket.once('close', () => {
      const left = this.counts.get(address)! - 1;
      if (left > 0) this.counts.set(address, left);
      else this.counts.delete(address);
    });
    return true;
  }
}
