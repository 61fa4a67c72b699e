import type { Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import { CaptureSearch } from './capture-search.js';
import type { DuelSearch } from './duel-search.js';
import { PositionalSearch } from './positional-search.js';

export const hasCaptures = ({ prey }: Judge): boolean => (prey?.size ?? 0) > 0;

export const duelSearchOf = (search: Search, judge: Judge): DuelSearch =>
  new (hasCaptures(judge) ? CaptureSearch : PositionalSearch)(search, judge);
