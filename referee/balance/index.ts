/** What the playground's page may use of referee/balance/. It needs nothing of Node. */
export { CHART_STYLE, gaugeOf, SERIES_COLOURS, trendChart } from './charts.js';
export { toldGamesOf } from './examples.js';
export { heatCaptionOf, heatMapOf } from './heat-map.js';
export { htmlOf, type Illustrated } from './html.js';
export { LocalRun } from './local-run.js';
export { headlineOf, intervalText, tablesOf, valueText } from './measures.js';
export { balanceReport } from './report.js';
export { labSettings } from './settings.js';
export { verdictsOf } from './verdicts.js';
