import type { VNode } from 'preact';
import {
  CHART_STYLE,
  gaugeOf,
  headlineOf,
  heatCaptionOf,
  htmlOf,
  intervalText,
  tablesOf,
  trendChart,
  valueText,
  verdictsOf,
  type Illustrated,
} from '../../../referee/balance/index.js';
import { download } from '../browser.js';
import { Picture } from '../picture.js';

/** The lab's charts escape the spec's words themselves. */
const Chart = ({ svg }: { svg: string }): VNode => <div dangerouslySetInnerHTML={{ __html: svg }} />;

export function LabReport({
  run,
  onOpen,
}: {
  run: Illustrated;
  onOpen: (ledger: string, finding: string) => void;
}): VNode {
  const { report, heatMap } = run;
  const trend = trendChart(report);
  return (
    <div class="report">
      <style>{CHART_STYLE}</style>
      <p class="quiet">{headlineOf(report)}. Each figure is followed by its 95% interval.</p>
      <ul>
        {verdictsOf(report).map(({ text, example }) => (
          <li>
            {text} {example && <button onClick={() => onOpen(example, text)}>See a game</button>}
          </li>
        ))}
      </ul>
      {trend && <Chart svg={trend} />}
      {tablesOf(report).map(({ title, note, measures }) => (
        <table>
          <caption>
            {title}
            {note && <small>{note}</small>}
          </caption>
          <tbody>
            {measures.map((measure) => (
              <tr>
                <th scope="row">
                  {measure.label}
                  {measure.detail && <small>{measure.detail}</small>}
                </th>
                <td>
                  {valueText(measure)} <small>{intervalText(measure)}</small>
                  <Chart svg={gaugeOf(measure, measures)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {heatMap && (
        <figure>
          <h2>Where actions end</h2>
          <Picture scene={heatMap} alt="The board, shaded by how many actions ended on each cell" />
          <figcaption class="quiet">{heatCaptionOf(report)}</figcaption>
        </figure>
      )}
      <button onClick={() => download(`${report.id}-balance.html`, 'text/html', htmlOf([run]))}>
        Save the report
      </button>
    </div>
  );
}
