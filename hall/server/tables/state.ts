/** What a table's log comes to, apart from the position. Its size does not depend on the talk or the secrets. */
import type { Seat } from '../../../runtime/index.js';
import type { BotName, Result, Status, Talk } from '../../protocol.js';
import type { LineOf, LogLine, OpenLine } from '../store/log.js';

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly isPerson: boolean;
  isHost: boolean;
  isHeld: boolean;
  hash?: string;
  bot?: BotName;
  seat: Seat | null;
  ranking: readonly Seat[];
  readonly reports: string[];
}

export interface SeatState {
  readonly member: Member;
  /** How many inputs it has settled, those taken back included. */
  played: number;
  /** The `id` of its latest input. */
  lastInput?: string;
  /** When it began to think, and how many milliseconds it had then. */
  since: number;
  left: number;
  /** How many lines of private talk it has heard. */
  whispers: number;
}

export function hears(seat: Seat | null, talk: Pick<Talk, 'seat' | 'to'>): boolean {
  return !talk.to || (seat !== null && (talk.seat === seat || talk.to.includes(seat)));
}

export class TableState {
  length = 0;
  /** How many lines are neither a settled input nor a turn. */
  chatter = 0;
  open!: OpenLine;
  members: Member[] = [];
  seats: SeatState[] = [];
  galleryTalks = false;
  publicTalk = 0;
  turns = 0;
  takebacks = 0;
  /** Who played each of the latest turns, back to the last that cannot be taken back. */
  undoable: Seat[] = [];
  offer: { readonly seat: Seat; readonly to: number; readonly agreed: Set<Seat> } | null = null;
  /** The hall's own result, where the rules gave none. */
  result: Result | null = null;
  isOver = false;
  isHurried = false;
  rematch: string | null = null;
  readonly usedGrants = new Set<string>();
  private joined = 0;

  static of(lines: readonly LogLine[]): TableState {
    const state = new TableState();
    for (const line of lines) state.add(line);
    return state;
  }

  get status(): Status {
    return this.isOver ? 'finished' : this.seats.length > 0 ? 'playing' : 'lobby';
  }

  member(id: number | null): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** The seats that a person plays, or with `false` a bot. */
  seatsOf(people: boolean): Seat[] {
    return [...this.seats.keys()].filter((seat) => !this.seats[seat].member.bot === people);
  }

  /** How many turns would stand if the seat's last move were taken back, if it can be. */
  takebackTarget(seat: Seat): number | undefined {
    const index = this.undoable.lastIndexOf(seat);
    return index < 0 || this.isOver ? undefined : this.turns - this.undoable.length + index;
  }

  add(line: LogLine): void {
    this.length++;
    if (line.kind === 'input') return this.addInput(line);
    if (line.kind === 'turn') return this.addTurn(line);
    this.chatter++;
    if (this.status === 'lobby') this.addToLobby(line);
    switch (line.kind) {
      case 'hall.arrive':
        this.member(line.player)!.isHeld = false;
        break;
      case 'hall.token':
        this.member(line.player)!.hash = line.hash;
        this.usedGrants.add(line.grant);
        break;
      case 'hall.gallery':
        this.galleryTalks = line.talks;
        break;
      case 'hall.control':
        this.seats[line.seat].member.bot = line.bot ?? undefined;
        this.seats[line.seat].since = line.at;
        this.offer = null;
        this.isHurried = false;
        break;
      case 'hall.timeout':
        // A player who takes the seat back from the bot needs time to play with.
        this.seats[line.seat].left = this.open.clock?.onTimeout === 'bot' ? this.fullTime() : 0;
        break;
      case 'hall.offer':
        this.offer = { seat: line.seat, to: line.to, agreed: new Set([line.seat]) };
        break;
      case 'hall.answer':
        if (line.agree) this.offer?.agreed.add(line.seat);
        else this.offer = null;
        break;
      case 'hall.takeback':
        this.undoable.length -= this.turns - line.to;
        this.turns = line.to;
        this.takebacks++;
        this.offer = null;
        for (const seat of this.seats) seat.since = line.at;
        break;
      case 'hall.result':
      case 'end':
        if (line.kind === 'hall.result') this.result = { winners: line.winners, reason: line.reason };
        this.isOver = true;
        this.offer = null;
        break;
      case 'hall.hurry':
        this.isHurried = true;
        break;
      case 'hall.rematch':
        this.rematch = line.code;
        break;
      case 'hall.report':
        this.member(line.player)!.reports.push(line.id);
        break;
      case 'talk':
        if (!line.to) this.publicTalk++;
        else this.seats.forEach((state, seat) => (state.whispers += Number(hears(seat, line))));
    }
  }

  private fullTime(): number {
    return (this.open.clock?.seconds ?? 0) * 1000;
  }

  private addToLobby(line: LogLine): void {
    switch (line.kind) {
      case 'hall.open':
        this.open = line;
        break;
      case 'hall.join': {
        const { name, hash, bot, held: isHeld = false, host: isHost = false } = line;
        const [id, isPerson] = [this.joined++, !bot];
        this.members.push({
          id,
          name,
          hash,
          bot,
          isPerson,
          isHeld,
          isHost,
          seat: null,
          ranking: [],
          reports: [],
        });
        break;
      }
      case 'hall.leave': {
        this.members = this.members.filter(({ id }) => id !== line.player);
        const heir = this.members.find(({ isPerson }) => isPerson);
        if (heir && !this.members.some(({ isHost }) => isHost)) heir.isHost = true;
        break;
      }
      case 'hall.rank':
        this.member(line.player)!.ranking = line.seats;
        break;
      case 'hall.begin':
        this.seats = line.players.map((id, seat) => {
          const member = Object.assign(this.member(id)!, { seat });
          return { member, played: 0, since: line.at, left: this.fullTime(), whispers: 0 };
        });
    }
  }

  private addInput({ seat, draft, free, bot, id, ms = 0 }: LineOf<'input'>): void {
    const state = this.seats[seat];
    const { clock } = this.open;
    if (id !== undefined) state.lastInput = id;
    if (draft) this.chatter++;
    else state.played++;
    if (clock && !clock.perMove && !draft && !free && !bot) state.left += (clock.increment ?? 0) * 1000 - ms;
  }

  private addTurn({ seats, at, undoable }: LineOf<'turn'>): void {
    this.turns++;
    this.offer = null;
    if (undoable) this.undoable.push(seats[0]);
    else this.undoable = [];
    if (at !== undefined) for (const seat of this.seats) seat.since = at;
  }
}
