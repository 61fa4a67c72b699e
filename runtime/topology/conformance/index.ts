/** The check that the maintainer of a topology runs on it. */
import { InputError, quoted } from '../../errors.js';
import { NO_CELL, type Frame, type Topology, type TopologyType } from '../contract.js';
import { span } from '../lattice.js';
import { topologyTypes } from '../registry.js';
import { framesOf, headingsOf, shapeFault } from './shape.js';

const SEAT_COUNTS = [1, 2, 3, 4, 5, 6];

/** Each gives its first breach. */
const LAWS = [
  namesCanBeWritten,
  linesAreGiven,
  stepsCanBeUndone,
  framesAreOneToOne,
  headingsFollowCells,
  cellsLieApart,
];

/**
 * Builds a board from a type, or from the name of a registered one, and gives a sentence for each part of the contract
 * that it breaks. A sound board gives none.
 */
export function checkTopology<Config>(type: string | TopologyType<Config>, config: Config): string[] {
  const factory = (typeof type === 'string' ? topologyTypes().get(type) : type)?.factory;
  if (!factory)
    throw new InputError(
      `No topology named ${quoted(type)} is registered. Import its plugin first.`,
      'bad-topology',
    );
  const [topology, twin] = span(2).map(() => factory(config as never));
  const fault = shapeFault(topology, SEAT_COUNTS);
  if (fault) return [fault];
  const breaches = LAWS.flatMap((law) => law(topology) ?? []);
  if (textOf(topology) !== textOf(twin))
    breaches.push('The factory built two different boards from one configuration.');
  return breaches;
}

function textOf(topology: Topology): string {
  const steps = topology.cells.map((_, cell) =>
    topology.directions.map((heading) => topology.step(cell, heading, true)),
  );
  return JSON.stringify([topology, steps]);
}

function reached(topology: Topology, cell: number, headings: readonly string[], rail = false): number[] {
  return headings.flatMap((heading) => topology.step(cell, heading, rail).map((pose) => pose.cell));
}

function namesCanBeWritten(topology: Topology): string | undefined {
  const { directions, groups, relativeGroups, regions, landmarks, coordinates } = topology;
  const names = [
    ...directions,
    ...[groups, relativeGroups, regions, landmarks, coordinates].flatMap(Object.keys),
  ];
  const irregular = names.find((name) => !/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name));
  if (irregular !== undefined) return `A spec cannot write ${quoted(irregular)}. Name it in snake_case.`;
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  return repeated && `${quoted(repeated)} names two things.`;
}

function linesAreGiven({ cells, groups }: Topology): string | undefined {
  const missing = ['all', 'adjacent'].find((group) => cells.length > 0 && !Object.hasOwn(groups, group));
  return missing && `"groups" has no "${missing}".`;
}

function stepsCanBeUndone(topology: Topology): string | undefined {
  const { cells } = topology;
  for (const heading of headingsOf(topology)) {
    if (topology.reverse(topology.reverse(heading)) !== heading)
      return `The reverse of the reverse of ${quoted(heading)} is another heading.`;
    for (const [from, name] of cells.entries()) {
      for (const rail of [false, true]) {
        const stranded = topology
          .step(from, heading, rail)
          .find(
            (pose) => !reached(topology, pose.cell, [topology.reverse(pose.heading)], rail).includes(from),
          );
        if (stranded)
          return `A step ${quoted(heading)} leads from ${quoted(name)} to ${quoted(cells[stranded.cell])}, and the reverse of the heading there does not lead back.`;
      }
    }
  }
  return undefined;
}

function framesAreOneToOne(topology: Topology): string | undefined {
  const { cells, directions } = topology;
  for (const { seat, frame, title } of framesOf(topology, SEAT_COUNTS)) {
    const images = cells.map((_, cell) => frame.cell(cell));
    const headings = directions.map((heading) => frame.heading(heading));
    if (seat === 0 && (images.some((image, cell) => image !== cell) || headings.join() !== directions.join()))
      return `${title} must change nothing, since specs are written for that seat.`;
    const kept = images.filter((image) => image !== NO_CELL);
    if (new Set(kept).size < kept.length) return `${title} maps two cells to one.`;
    if (new Set(headings).size < headings.length) return `${title} maps two directions to one.`;
  }
  return undefined;
}

/** A lopsided board has frames that are no symmetry, and nothing can be asked of those. */
function isSymmetry(topology: Topology, frame: Frame): boolean {
  const { adjacent = [] } = topology.groups;
  return topology.cells.every((_, cell) => {
    if (frame.cell(cell) === NO_CELL) return false;
    const around = reached(topology, frame.cell(cell), adjacent);
    return reached(topology, cell, adjacent).every((next) => around.includes(frame.cell(next)));
  });
}

function headingsFollowCells(topology: Topology): string | undefined {
  for (const { seat, frame, title } of framesOf(topology, SEAT_COUNTS)) {
    if (seat === 0 || !isSymmetry(topology, frame)) continue;
    for (const heading of topology.compass) {
      const astray = topology.cells.find((_, cell) => {
        const mapped = reached(topology, frame.cell(cell), [frame.heading(heading)]);
        return reached(topology, cell, [heading]).some((next) => !mapped.includes(frame.cell(next)));
      });
      if (astray)
        return `${title} maps ${quoted(heading)} to ${quoted(frame.heading(heading))}, which does not match how it maps the cells round ${quoted(astray)}.`;
    }
  }
  return undefined;
}

function cellsLieApart({ cells, layout }: Topology): string | undefined {
  const occupants = new Map<string, string>();
  for (const [cell, { centre }] of layout.cells.entries()) {
    const place = `${Math.round(centre.x * 100)},${Math.round(centre.y * 100)}`;
    const other = occupants.get(place);
    if (other !== undefined) return `${quoted(other)} and ${quoted(cells[cell])} are drawn in one place.`;
    occupants.set(place, cells[cell]);
  }
  return undefined;
}
