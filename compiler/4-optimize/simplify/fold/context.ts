import type { Program } from '../../../ir/nodes.js';
import type { Purity } from '../../analysis/purity.js';

export interface Folding {
  readonly program: Program;
  readonly purity: Purity;
}
