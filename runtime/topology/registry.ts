import { InputError, quoted } from '../errors.js';
import type { TopologyType } from './contract.js';
import { graph } from './graph/index.js';
import { grid } from './grid.js';
import { hex } from './hex.js';
import { pit } from './pit.js';
import { tableau } from './tableau.js';
import { track } from './track.js';
import { triangular } from './triangular.js';
import { trisection } from './trisection.js';

let types: Map<string, TopologyType> | undefined;

/** The built-in types join on first use, so a shipped game that never asks for them can drop their code. */
function registry(): Map<string, TopologyType> {
  if (!types) {
    types = new Map();
    register('grid', grid);
    register('hex', hex);
    register('track', track);
    register('pit', pit);
    register('graph', graph);
    register('tableau', tableau);
    register('hexagonal-trisection', trisection);
    register('triangular', triangular);
  }
  return types;
}

/** Adds a type of board, which specs then name in `topology.type`. */
export function register<Config>(name: string, { factory, schema }: TopologyType<Config>): void {
  if (typeof name !== 'string' || name === '' || typeof factory !== 'function' || !schema) {
    throw new InputError('Register a topology as register(name, { factory, schema }).', 'bad-topology');
  }
  if (registry().has(name)) {
    throw new InputError(
      `A topology named ${quoted(name)} is already registered. Give yours another name.`,
      'bad-topology',
    );
  }
  registry().set(name, { factory, schema: schema.type === name ? { ...schema, type: 'object' } : schema });
}

export function topologyTypes(): ReadonlyMap<string, TopologyType> {
  return registry();
}

/** Frees a name, so that a plugin that has changed can register it again. */
export function unregister(name: string): void {
  registry().delete(name);
}
