import type { Meta } from '../../runtime/index.js';
import {
  HallError,
  type ArgsOf,
  type BotName,
  type HallRequests,
  type ResultOf,
  type Summary,
  type TableSettings,
  type Tally,
} from '../protocol.js';
import { Channel, type ConnectSettings } from './channel.js';
import { Table } from './table.js';

interface Named {
  readonly name: string;
}

/** A connection to a hall. A refusal rejects with a `HallError`. */
export class Hall {
  constructor(private readonly channel: Channel) {}

  get isConnected(): boolean {
    return this.channel.socket.connected;
  }

  /** Calls back when the connection is lost or comes back. Gives the function that stops that. */
  subscribe(listener: () => void): () => void {
    const { socket } = this.channel;
    socket.on('connect', listener).on('disconnect', listener);
    return () => void socket.off('connect', listener).off('disconnect', listener);
  }

  /** The games on offer, and the address to give to others. */
  games(): Promise<ResultOf<'games'>> {
    return this.request('games', {});
  }

  /** A game's seats and options. */
  game(game: string): Promise<Meta> {
    return this.request('game', { game });
  }

  tally(): Promise<readonly Tally[]> {
    return this.request('tally', {});
  }

  /** Opens a table, with the caller as its host. */
  async open(game: string, settings: Named & TableSettings): Promise<Table> {
    const { code, token } = await this.request('open', { ...settings, game });
    return this.resume(code, token);
  }

  /** Opens a table, fills it with bots, and begins. */
  async playNow(
    game: string,
    { bot, ...settings }: Named & TableSettings & { bot?: BotName },
  ): Promise<Table> {
    const table = await this.open(game, settings);
    await table.begin({ fill: bot ?? 'level-2' });
    return table;
  }

  async join(code: string, { name }: Named): Promise<Table> {
    const given = await this.request('join', { code, name });
    return this.resume(given.code, given.token);
  }

  /** Goes back to a seat. */
  resume(code: string, token: string): Promise<Table> {
    return Table.enter(this.channel, { code, token });
  }

  /** Watches from the gallery. */
  watch(code: string, { name }: Partial<Named> = {}): Promise<Table> {
    return Table.enter(this.channel, { code, name });
  }

  /** Takes a seat over by the four words of `transfer`. The old token stops working. */
  async claim(words: string): Promise<Table> {
    const { code, token } = await this.request('claim', { words });
    return this.resume(code, token);
  }

  /** How a game stands, without going to its table. */
  summary(code: string, token: string): Promise<Summary> {
    return this.request('summary', { code, token });
  }

  close(): void {
    this.channel.close();
  }

  private request<Name extends keyof HallRequests>(name: Name, args: ArgsOf<Name>): Promise<ResultOf<Name>> {
    return this.channel.request(name, args) as Promise<ResultOf<Name>>;
  }
}

/** Rejects if the hall cannot be reached. Once it has been, the connection comes back by itself until `close`. */
export function connect(url: string, settings: ConnectSettings = {}): Promise<Hall> {
  return new Promise((resolve, reject) => {
    const channel = new Channel(url, settings);
    const fail = (): void => {
      channel.close();
      reject(
        new HallError('unavailable', `The hall at ${url} cannot be reached, or has refused the connection.`),
      );
    };
    channel.socket.once('connect_error', fail).once('connect', () => {
      channel.socket.off('connect_error', fail);
      resolve(new Hall(channel));
    });
  });
}
