/** Drawing: `toSvg(sceneOf(presentation, view, options))`. */
export { sceneOf } from './compose.js';
export { diagramScene, pieceScene } from './diagram.js';
export { filmstripOf, type Frame } from './filmstrip.js';
export type { MoveDiagram, Presentation } from './presentation.js';
export type { Choice, Scene, SceneOptions, Spot, SvgOptions, Theme } from './scene.js';
export { spotsOf, type PlacedSpot } from './spots.js';
export { toSvg } from './svg.js';
