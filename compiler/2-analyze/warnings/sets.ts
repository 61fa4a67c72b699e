import { mergingSetsIn } from '../mentions.js';
import { repeatsMerge } from '../../diagnostics/catalogue/warn.js';
import type { Inspection } from './inspection.js';

export function warnOfSets(inspection: Inspection): void {
  for (const span of mergingSetsIn(inspection.ctx).values()) inspection.warn(repeatsMerge(), span);
}
