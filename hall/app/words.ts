import type { BotName, Clock, TableInfo } from '../client/index.js';
import { counted } from '../../ui/index.js';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const BOT_CHOICES: readonly (readonly [BotName, string])[] = [
  ['level-1', 'Easy'],
  ['level-2', 'Medium'],
  ['level-3', 'Hard'],
  ['random', 'Random'],
];

export const CLOCKS: readonly Clock[] = [
  { seconds: 3 * MINUTE, increment: 2 },
  { seconds: 10 * MINUTE, increment: 5 },
  { seconds: 30 * MINUTE, increment: 20 },
  ...[30, 2 * MINUTE, DAY, 3 * DAY, 7 * DAY].map((seconds) => ({ seconds, perMove: true })),
];

export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

function spanText(seconds: number): string {
  const units = [
    [DAY, 'day'],
    [HOUR, 'hour'],
    [MINUTE, 'minute'],
  ] as const;
  const [size, unit] = units.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return counted(seconds / size, unit);
}

export function clockText({ seconds, increment, perMove }: Clock): string {
  if (perMove) return `${spanText(seconds)} a move`;
  return `${spanText(seconds)} each${increment ? `, plus ${spanText(increment)} a move` : ''}`;
}

export function clockRule(clock: Clock): string {
  const result =
    clock.onTimeout === 'bot' ? 'A bot takes over from whoever runs out' : 'Whoever runs out loses';
  return `The clock gives ${clockText(clock)}. ${result}.`;
}

export function timeText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds >= DAY) return `${Math.floor(seconds / DAY)} d ${Math.floor((seconds % DAY) / HOUR)} h`;
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} h ${Math.floor((seconds % HOUR) / MINUTE)} min`;
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}

export function namesAt({ players }: TableInfo, seats: readonly number[]): string {
  return listed(seats.map((seat) => players.find((player) => player.seat === seat)?.name ?? ''));
}

export function resultText(info: TableInfo): string {
  const { winners, reason } = info.result!;
  return winners.length === 0
    ? reason
    : `${reason} ${namesAt(info, winners)} ${winners.length > 1 ? 'win' : 'wins'}.`;
}
