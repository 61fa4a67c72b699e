/** The work of `render`. */
import { crc32 } from 'node:zlib';
import { createBot } from '../bots/index.js';
import type { Event, Game, State } from '../runtime/index.js';
import {
  diagramScene,
  filmstripOf,
  sceneOf,
  spoken,
  toSvg,
  type Presentation,
  type Scene,
  type Theme,
} from '../ui/index.js';
import { analyseFile, findOneSpec, runnable } from './analysis.js';
import { Failure, usageProblem } from './failure.js';
import { writeOutput, type Overwriting } from './files.js';
import type { SpecOptions } from './options.js';
import { refuse } from './report.js';
import { fromUser, stateFor, viewerNamed, type StartOptions } from './start.js';
import { printJson, printProgress, printResult } from './terminal.js';

export interface RenderOptions extends SpecOptions, StartOptions, Overwriting {
  readonly out?: string;
  readonly filmstrip?: boolean;
  readonly as?: string;
  readonly flip?: boolean;
  readonly labels?: boolean;
  readonly diagrams?: boolean;
  readonly theme: Theme;
  readonly width?: number;
}

/** A random game may never end. */
const MOST_RANDOM_ROUNDS = 400;
const MOST_PIXELS = 64_000_000;
/** A PNG has twice the picture's natural size, up to this width. */
const USUAL_WIDEST = 4000;

function randomGame(game: Game, start: State, seed: string): State[] {
  const bot = createBot(game, 'random');
  const states = [start];
  for (let state = start; !game.outcome(state); states.push(state)) {
    const waiting = [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
    if (states.length > MOST_RANDOM_ROUNDS || waiting.length === 0) {
      printProgress(`The game has not ended after ${states.length - 1} moves, and the strip stops there.`);
      break;
    }
    const inputs = waiting.map(
      (seat) => [seat, bot.choose(state, seat, `${seed} ${state.round} ${seat}`)] as const,
    );
    state = game.resolve(state, Object.fromEntries(inputs));
  }
  return states;
}

/** The round's actions, as far as the viewer saw them. */
function captionOf(events: readonly Event[], index: number): string {
  const wordsOf = (data: unknown): string[] => {
    if (typeof data !== 'object' || data === null) return data === null ? [] : [String(data as string)];
    return 'hidden' in data ? ['?'] : Object.values(data).flatMap(wordsOf);
  };
  const actions = events
    .filter(({ type }) => type === 'action')
    .map(({ name, args }) => wordsOf([name, args]).join(' '));
  return index === 0 ? 'Start' : `${index}. ${actions.join(', ')}`;
}

function diagramsOf(presentation: Presentation, theme: Theme): Scene {
  const { diagrams, name } = presentation;
  if (diagrams.length === 0)
    throw new Failure(usageProblem(`No piece of ${name} has "moves" to draw.`, 'Leave out --diagrams.'));
  const frames = diagrams.map((diagram) => ({
    scene: diagramScene(presentation, diagram, theme),
    caption: spoken(diagram.kind),
  }));
  return filmstripOf(frames, `How the pieces of ${name} move`, theme);
}

function sceneFor(game: Game, presentation: Presentation, options: RenderOptions): Scene {
  const { theme, flip, labels, moves, seed = '0' } = options;
  const played: State[] = [];
  const last = stateFor(game, options, (state) => played.push(state));
  const viewer = fromUser('choose the viewer', 'Correct --as.', () =>
    viewerNamed(options.as ?? '0', last.names),
  );
  const draw = (state: State): Scene =>
    sceneOf(presentation, game.view(state, viewer), {
      theme,
      flip,
      labels: labels || undefined,
      events: game.events(state, viewer),
    });
  if (!options.filmstrip) return draw(last);
  const states = moves === undefined ? randomGame(game, last, seed) : played;
  const frames = states.map((state, index) => ({
    scene: draw(state),
    caption: captionOf(game.events(state, viewer), index),
  }));
  return filmstripOf(frames, `A game of ${presentation.name}`, theme);
}

async function rasterised(svg: string): Promise<Buffer> {
  const { Resvg } = await import('@resvg/resvg-js');
  return new Resvg(svg, { font: { loadSystemFonts: svg.includes('<text') } }).render().asPng();
}

/** Names the program in a text chunk after the PNG's header, so that a later run knows the file for its own. */
export function signed(png: Buffer): Buffer {
  const HEADER_BYTES = 33;
  const body = Buffer.from('tEXtSoftware\0Rulewright');
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 'tEXt'.length);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

export async function render(argument: string, options: RenderOptions): Promise<void> {
  const { out, json } = options;
  const { program, present, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program || !present) return refuse(reporter.diagnostics, json);
  const scene = options.diagrams
    ? diagramsOf(present(), options.theme)
    : sceneFor(await runnable(program), present({ diagrams: false }), options);
  const isPng = out?.toLowerCase().endsWith('.png') ?? false;
  const width = options.width ?? Math.round(isPng ? Math.min(2 * scene.width, USUAL_WIDEST) : scene.width);
  const height = Math.max(1, Math.round((scene.height * width) / scene.width));
  if (isPng && width * height > MOST_PIXELS)
    throw new Failure(
      usageProblem(`A PNG of ${width} by ${height} pixels is too large.`, 'Lower --width, or write SVG.'),
    );
  const svg = toSvg(scene, { background: true, width });
  if (out === undefined) return json ? printJson({ width, height, svg }) : printResult(svg);
  writeOutput(
    out,
    'picture',
    isPng ? signed(await rasterised(svg)) : `<!-- Drawn by Rulewright -->\n${svg}\n`,
    options,
  );
  if (json) printJson({ width, height, file: out });
  else printProgress(`Wrote ${out}, ${width} by ${height} pixels.`);
}
