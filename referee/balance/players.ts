/** The bots that the names in a run stand for. */
import { createBot, type Bot, type BotSettings, type SearchingBot } from '../../bots/index.js';
import type { Game } from '../../runtime/index.js';

/** It is no part of a report. */
export interface Cast {
  /** What some of the names stand for, such as a model's file or an outside engine. */
  readonly named?: Readonly<Record<string, BotSettings | Bot>>;
  /** The levels play by it. */
  readonly model?: Uint8Array;
}

export class Players {
  private readonly bots = new Map<string, SearchingBot>();

  constructor(
    private readonly game: Game,
    private readonly cast: Cast,
  ) {}

  of(name: string): Bot {
    const { named = {} } = this.cast;
    const known = Object.hasOwn(named, name) ? named[name] : undefined;
    return known && 'choose' in known ? known : this.searching(name, known);
  }

  /** One of our own. */
  searching(name: string, settings?: BotSettings): SearchingBot {
    if (!this.bots.has(name)) this.bots.set(name, createBot(this.game, settings ?? this.settingsOf(name)));
    return this.bots.get(name)!;
  }

  private settingsOf(name: string): string | BotSettings {
    const { model } = this.cast;
    const [, level, iterations] = /^level-([\d.]+)(?::(\d+))?$/.exec(name) ?? [];
    if (!model || !level) return name;
    return {
      model,
      level: Number(level) as BotSettings['level'],
      iterations: iterations ? Number(iterations) : undefined,
    };
  }
}
