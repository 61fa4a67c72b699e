/**
 * Turns a path into a route, whose steps are relations between states. A state is a cell or, while a later `turn`
 * needs the heading, a pose: `heading << cellBits | cell`. Relations hold the frame too, above `FRAME_SHIFT`.
 */
import type { Topology } from '../../../runtime/index.js';
import { posesAfter } from '../evaluate-paths.js';
import type { Path, Program, Rail } from '../nodes.js';
import { relationOf, type Relation } from './relation.js';

export const FRAME_SHIFT = 24;

export type Geometry = Pick<Program, 'topology' | 'frames'>;

export interface Move {
  readonly op: 'move';
  /** A `drop` only forgets the heading, and a `lift` only takes one on. */
  readonly role: 'step' | 'drop' | 'lift';
  readonly relation: Relation;
  readonly fromPose: boolean;
  readonly toPose: boolean;
}

export type Leg =
  | Move
  | Extract<Path, { op: 'test' | 'take' }>
  /** If `joined`, the parts gather their ends in a list, so that what follows is written once. */
  | { readonly op: 'either'; readonly parts: readonly (readonly Leg[])[]; readonly joined?: boolean }
  | { readonly op: 'repeat'; readonly body: readonly Leg[] };

export interface Route {
  readonly legs: readonly Leg[];
  readonly frames: readonly number[];
  /** One more than the greatest pose. */
  readonly poseCount: number;
}

/** The frames and headings that can occur at one point of a path, each as a state whose cell is 0. */
type Layers = ReadonlySet<number>;

interface Stretch {
  readonly legs: readonly Leg[];
  readonly layers: Layers;
}

export function cellBitsOf(topology: Topology): number {
  return 32 - Math.clz32(topology.cells.length);
}

export function routeOf(geometry: Geometry, path: Path, frames: readonly number[]): Route {
  return new Router(geometry).route(path, frames);
}

function needsHeading(path: Path, neededAfter: boolean): boolean {
  switch (path.op) {
    case 'step':
      return false;
    case 'turn':
      return true;
    case 'sequence':
      return path.parts.reduceRight((needed, part) => needsHeading(part, needed), neededAfter);
    case 'either':
      return path.parts.some((part) => needsHeading(part, neededAfter));
    case 'repeat':
      return neededAfter || needsHeading(path.body, false);
    default:
      return neededAfter;
  }
}

class Router {
  /** By number. A walk has heading 0 until its first step. */
  private readonly headings = [''];
  private readonly steps = new Map<string, readonly (readonly number[])[]>();
  private readonly cellBits: number;
  private readonly cellMask: number;

  constructor(private readonly geometry: Geometry) {
    this.cellBits = cellBitsOf(geometry.topology);
    this.cellMask = (1 << this.cellBits) - 1;
  }

  route(path: Path, frames: readonly number[]): Route {
    const layers = new Set(frames.map((frame) => frame << FRAME_SHIFT));
    const legs = [...this.follow(path, layers, false).legs];
    if (needsHeading(path, false)) {
      const relation = relationOf(this.statesOf(layers), (state) => [state]);
      legs.unshift({ op: 'move', role: 'lift', relation, fromPose: false, toPose: true });
    }
    return { legs, frames, poseCount: this.headings.length << this.cellBits };
  }

  /** Starts from poses exactly if the path needs a heading, and ends on poses exactly if `toPose`. */
  private follow(path: Path, layers: Layers, toPose: boolean): Stretch {
    switch (path.op) {
      case 'step':
      case 'turn':
        return this.move(path, layers, toPose);
      case 'sequence': {
        const legs: Leg[] = [];
        path.parts.forEach((part, index) => {
          const rest: Path = { op: 'sequence', parts: path.parts.slice(index + 1) };
          const stretch = this.follow(part, layers, needsHeading(rest, toPose));
          legs.push(...stretch.legs);
          layers = stretch.layers;
        });
        return { legs, layers };
      }
      case 'either': {
        const parts = path.parts.map((part) => this.enter(part, layers, needsHeading(path, toPose), toPose));
        return {
          legs: [{ op: 'either', parts: parts.map((part) => part.legs) }],
          layers: new Set(parts.flatMap((part) => [...part.layers])),
        };
      }
      case 'repeat':
        return this.repeat(path.body, layers, needsHeading(path, toPose), toPose);
      default:
        return { legs: [path], layers };
    }
  }

  private enter(path: Path, layers: Layers, fromPose: boolean, toPose: boolean): Stretch {
    if (!fromPose || needsHeading(path, toPose)) return this.follow(path, layers, toPose);
    const dropped = this.drop(layers);
    const rest = this.follow(path, dropped.layers, toPose);
    return { legs: [...dropped.legs, ...rest.legs], layers: rest.layers };
  }

  private repeat(body: Path, layers: Layers, onPoses: boolean, toPose: boolean): Stretch {
    const round = this.enter(body, layers, onPoses, onPoses);
    const widened = new Set([...layers, ...round.layers]);
    if (widened.size > layers.size) return this.repeat(body, widened, onPoses, toPose);
    const exit = onPoses && !toPose ? this.drop(layers) : { legs: [], layers };
    return { legs: [{ op: 'repeat', body: round.legs }, ...exit.legs], layers: exit.layers };
  }

  private drop(layers: Layers): Stretch {
    const kept = (-1 << FRAME_SHIFT) | this.cellMask;
    const relation = relationOf(this.statesOf(layers), (state) => [state & kept]);
    return this.stretchOf({ op: 'move', role: 'drop', relation, fromPose: true, toPose: false });
  }

  private move(path: Extract<Path, { op: 'step' | 'turn' }>, layers: Layers, toPose: boolean): Stretch {
    const stepsByLayer = new Map<number, (readonly (readonly number[])[])[]>();
    for (const layer of layers) {
      const headings =
        path.op === 'step'
          ? path.headings.map((heading) => this.geometry.frames[layer >> FRAME_SHIFT](heading))
          : path.by.flatMap((by) => this.turned((layer & ~(-1 << FRAME_SHIFT)) >> this.cellBits, by));
      stepsByLayer.set(
        layer,
        headings.map((heading) => this.stepsIn(heading, path.rail ?? false)),
      );
    }
    const kept = toPose ? -1 : this.cellMask;
    const relation = relationOf(this.statesOf(layers), (state) => {
      const targets: number[] = [];
      for (const byCell of stepsByLayer.get(state & ~this.cellMask) ?? []) {
        for (const pose of byCell[(state & this.cellMask) - 1]) {
          targets.push((state & (-1 << FRAME_SHIFT)) | (pose & kept));
        }
      }
      return targets;
    });
    return this.stretchOf({ op: 'move', role: 'step', relation, fromPose: path.op === 'turn', toPose });
  }

  private turned(headingNumber: number, by: number | 'back'): string[] {
    if (headingNumber === 0) return [];
    const { topology } = this.geometry;
    const heading = this.headings[headingNumber];
    if (by === 'back') return [topology.reverse(heading)];
    if (by === 0) return [heading];
    const { compass } = topology;
    const point = compass.indexOf(heading);
    return point < 0 ? [] : [compass[(point + (by % compass.length) + compass.length) % compass.length]];
  }

  /** By the topology's cell index: the poses that one step leads to. */
  private stepsIn(heading: string, rail: Rail): readonly (readonly number[])[] {
    const { topology } = this.geometry;
    const key = `${rail} ${heading}`;
    const byCell =
      this.steps.get(key) ??
      topology.cells.map((_, cell) =>
        posesAfter(topology, cell, heading, rail).map(
          (pose) => (this.numberOf(pose.heading) << this.cellBits) | (pose.cell + 1),
        ),
      );
    this.steps.set(key, byCell);
    return byCell;
  }

  private numberOf(heading: string): number {
    const known = this.headings.indexOf(heading, 1);
    return known > 0 ? known : this.headings.push(heading) - 1;
  }

  private statesOf(layers: Layers): number[] {
    const states: number[] = [];
    for (const layer of layers) {
      for (let cell = 1; cell <= this.geometry.topology.cells.length; cell++) states.push(layer | cell);
    }
    return states;
  }

  private stretchOf(move: Move): Stretch {
    const layers = new Set<number>();
    for (const targets of move.relation.values())
      for (const state of targets) layers.add(state & ~this.cellMask);
    return { legs: [move], layers };
  }
}
