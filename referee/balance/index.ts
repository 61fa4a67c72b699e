/** What other rooms may use of referee/balance/. */
export { heatCaptionOf, heatMapOf } from './heat-map.js';
export { htmlOf } from './html.js';
export { GROUPS, headlineOf, intervalText, measuresOf, NOTES, valueText } from './measures.js';
export { Sampler } from './play.js';
export { mergeSamples } from './record.js';
export { balanceReport } from './report.js';
export { EXPERIMENTS, labSettings } from './settings.js';
