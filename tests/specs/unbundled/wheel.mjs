import { register } from 'rulewright/runtime';

// A rim of points, each joined to its two neighbours and to the hub.
register('wheel', {
  schema: { type: 'object', required: ['spokes'], properties: { spokes: { type: 'integer', minimum: 4 } } },
  factory({ spokes }) {
    const rim = Array.from({ length: spokes }, (_, cell) => cell);
    const hub = spokes;
    const directions = ['clockwise', 'anticlockwise', 'inward', 'outward'];
    const opposites = {
      clockwise: 'anticlockwise',
      anticlockwise: 'clockwise',
      inward: 'outward',
      outward: 'inward',
    };
    function targets(cell, heading) {
      if (cell === hub) return heading === 'outward' ? rim : [];
      if (heading === 'clockwise') return [(cell + 1) % spokes];
      if (heading === 'anticlockwise') return [(cell + spokes - 1) % spokes];
      return heading === 'inward' ? [hub] : [];
    }
    const angle = (cell) => (2 * Math.PI * cell) / spokes;
    const centres = [
      ...rim.map((cell) => ({ x: 2 * Math.sin(angle(cell)), y: -2 * Math.cos(angle(cell)) })),
      { x: 0, y: 0 },
    ];
    return {
      cells: [...rim.map((cell) => `r${cell + 1}`), 'hub'],
      rows: [rim, [hub]],
      directions,
      compass: directions,
      groups: { all: directions, adjacent: directions },
      relativeGroups: {},
      step: (cell, heading) => targets(cell, heading).map((to) => ({ cell: to, heading })),
      reverse: (heading) => opposites[heading],
      defaultFrame: 'rotate',
      frame: () => ({ cell: (cell) => cell, heading: (heading) => heading }),
      regions: { rim },
      landmarks: {},
      coordinates: {},
      layout: {
        cells: centres.map((centre) => ({ centre })),
        lines: rim
          .flatMap((cell) => [
            [cell, hub],
            [cell, (cell + 1) % spokes],
          ])
          .map((line) => line.map((cell) => centres[cell])),
      },
    };
  },
});
