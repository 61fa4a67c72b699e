/** Ties the runtime's values to their source, for the compiler. A bundler may rename them, so the keys give the names. */
import { axisSize, registerSlot } from '../descriptor/index.js';
import { CutCells } from '../position/cut-cells.js';
import { Groups } from '../position/groups.js';
import { Growth, SortedCells } from '../position/growth.js';
import { rehash } from '../position/hash.js';
import { History } from '../position/history.js';
import { CellIndexes } from '../position/indexes.js';
import { MoveList } from '../position/move-list.js';
import { MutablePosition } from '../position/mutable-position.js';
import { SubsetTable } from '../position/natives/subsets.js';
import { TurnPreference } from '../position/preference.js';
import { Routes } from '../position/routes.js';
import { Sampler } from '../position/sampler.js';
import { ScratchSet } from '../position/scratch.js';
import { Search } from '../position/search.js';
import { Zones } from '../position/zones.js';

/** The classes whose objects lie in a module's memory. */
export const COMPILED_CLASSES = {
  CellIndexes,
  CutCells,
  Groups,
  Growth,
  History,
  MoveList,
  MutablePosition,
  Routes,
  Sampler,
  ScratchSet,
  Search,
  SortedCells,
  SubsetTable,
  TurnPreference,
  Zones,
};

/** The functions that compiled code reaches through a part, and so not by name. */
export const COMPILED_FUNCTIONS = { rehash };

/** The functions that are run while a module is compiled. */
export const KNOWN_VALUES = { axisSize, registerSlot };
