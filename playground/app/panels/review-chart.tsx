import type { VNode } from 'preact';
import { SERIES_COLOURS } from '../../../referee/balance/index.js';
import type { Review } from '../../table/analysis.js';
import { seatName, type Shown } from '../play/game-store.js';

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 6];

interface Props {
  readonly review: Review;
  readonly shown: Shown;
  readonly onSeek: (cursor: number) => void;
}

/** Each side's prospects through a game, with its turning points and the move that is on the board. */
export function ReviewChart({ review: { curves, turningPoints, isScore }, shown, onSeek }: Props): VNode {
  const { length } = shown.gameRecord.plays;
  const prospects = curves.flatMap(({ points }) => points.map(([, prospect]) => prospect));
  const [least, most] = isScore ? [Math.min(0, ...prospects), Math.max(1e-9, ...prospects)] : [0, 1];
  const x = (index: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * index) / Math.max(1, length);
  const y = (prospect: number): number =>
    MARGIN + ((HEIGHT - 2 * MARGIN) * (most - prospect)) / (most - least);
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as SVGElement).getBoundingClientRect();
    const share = (((clientX - left) * WIDTH) / width - MARGIN) / (WIDTH - 2 * MARGIN);
    onSeek(Math.round(length * Math.min(1, Math.max(0, share))));
  };
  const colourOf = (i: number): string => SERIES_COLOURS[i % SERIES_COLOURS.length];
  return (
    <figure>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The prospects after each move"
        onClick={seek}
      >
        <line class="even" x1={0} x2={WIDTH} y1={y(isScore ? 0 : 0.5)} y2={y(isScore ? 0 : 0.5)} />
        {turningPoints.map(({ index }) => (
          <rect class="turn" x={x(index + 0.5) - 3} width={6} height={HEIGHT} />
        ))}
        {curves.map(({ points }, i) => (
          <polyline
            stroke={colourOf(i)}
            points={points.map(([index, prospect]) => `${x(index)},${y(prospect)}`).join(' ')}
          />
        ))}
        <line class="cursor" x1={x(shown.cursor)} x2={x(shown.cursor)} y1={0} y2={HEIGHT} />
      </svg>
      <figcaption class="quiet">
        {isScore ? 'The bot’s value for' : 'The chance of winning for'}
        {curves.map(({ side }, i) => (
          <span class="key" style={{ '--key': colourOf(i) }}>
            {seatName(shown, side)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
