/** Writes a draft as a spec: as its differences from chess where it has much in common, and otherwise whole. */
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Document, isMap, isPair, isScalar, parse, visit } from 'yaml';
import { bundledSpecs } from '../../compiler/index.js';
import type { Draft, Rules } from './draft.js';
import { PIECE_TYPES } from './piece-types.js';

/** The modules of chess that a variant's options decide on. */
const DECIDED = [
  'check',
  'castling',
  'en-passant',
  'promotion',
  'repetition',
  'quiet-moves',
  'dead-material',
];
const ORTHODOX_KINDS = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const FEWEST_SHARED_KINDS = 3;
const LONGEST_FLOW = 80;

interface Parent {
  readonly pieces: Record<string, Rules>;
  readonly use: Record<string, Rules>;
  readonly voice: Rules;
}

function bundled(id: string): Parent {
  return parse(readFileSync(bundledSpecs().find((spec) => spec.id === id)!.path, 'utf8')) as Parent;
}

const isEmpty = (value: unknown): boolean => value === undefined || isDeepStrictEqual(value, {});
const withoutEmpty = (rules: Rules): Rules =>
  Object.fromEntries(Object.entries(rules).filter(([, value]) => !isEmpty(value)));

/** The keys that turn one map into another. A list of names is the same however it is written. */
function changes(from: Rules, to: Rules): Rules {
  const text = (value: unknown): string => JSON.stringify(value ?? null).replace(/["\s]/g, '');
  const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
  return Object.fromEntries(
    [...keys].filter((key) => text(from[key]) !== text(to[key])).map((key) => [key, to[key] ?? null]),
  );
}

function changedPieces(draft: Draft, chess: Parent): Rules {
  const pieces: Rules = { ...draft.pieces };
  for (const [name, { symbol, moves }] of Object.entries(chess.pieces)) {
    const own = draft.pieces[name] as Rules | undefined;
    const isPlain = isDeepStrictEqual(own?.moves, { betza: PIECE_TYPES[name].betza });
    const rays = name === 'pawn' && own ? changes(moves as Rules, own.moves as Rules) : own?.moves;
    pieces[name] = own
      ? withoutEmpty({
          symbol: own.symbol === symbol ? undefined : own.symbol,
          moves: isPlain ? undefined : rays,
        })
      : null;
  }
  return withoutEmpty(pieces);
}

function changedModules({ use, parent }: Draft, chess: Parent): Rules {
  // The module itself tests whether a variant's pieces and endings allow its draw.
  const keepsDraw = use.check?.royal === 'king' && parent === undefined;
  const modules: Rules = { ...use };
  for (const id of DECIDED) {
    const changed = use[id] ? changes(chess.use[id], use[id]) : null;
    if (isEmpty(changed) || (id === 'dead-material' && keepsDraw)) delete modules[id];
    else modules[id] = changed;
  }
  return modules;
}

/** Silences the lines of chess that tell of a piece or an ending that the variant lacks or has changed. */
function changedVoice({ pieces, use, end }: Draft, chess: Parent, modules: Rules): Rules {
  const owners: Rules = {
    checkmate: use.check,
    stalemate: use.check,
    repetition: use.repetition,
    dead_material: modules['dead-material'] !== null,
  };
  const isFalse = (key: string): boolean => {
    const [, kind] = /piece=(\w+)/.exec(key) ?? [];
    const [, ending] = /^end\.(\w+)/.exec(key) ?? [];
    if (ending) return ending in end || (ending in owners && !owners[ending]);
    return (kind !== undefined && !pieces[kind]) || (key.includes('promotion') && !use.promotion);
  };
  return Object.fromEntries(
    Object.keys(chess.voice)
      .filter(isFalse)
      .map((key) => [key, null]),
  );
}

function setupOf({ start, use, rights, hasFewerRights }: Draft): Rules {
  const board = use.demotion ? start.board : start.board.replaceAll('~', '');
  const { hand, turn, checks = '1+1', counters } = start;
  const passed = use['en-passant'] ? start.passed : '-';
  const [white, black] = checks.split('+');
  const [clock, number] = counters;
  const isPlain =
    !hand &&
    turn === 'w' &&
    !hasFewerRights &&
    passed === '-' &&
    (white === black || !use['check-count']) &&
    number === '1' &&
    clock === '0' &&
    !board.includes('~');
  if (isPlain) return { board };
  const fields = [use.drops ? `${board}[${hand}]` : board, turn, rights, passed];
  return { position: [...fields, ...(use['check-count'] ? [checks] : []), clock, number].join(' ') };
}

export function specOf(draft: Draft): Rules {
  const { settings, start, use, kinds } = draft;
  const shared = kinds.filter(({ name }) => ORTHODOX_KINDS.includes(name));
  const parent = draft.parent ?? (shared.length >= FEWEST_SHARED_KINDS ? 'chess' : undefined);
  const chess = parent === undefined ? undefined : bundled('chess');
  const modules = chess ? changedModules(draft, chess) : use;
  const size = {
    rows: settings.ranks,
    cols: settings.files,
    ...(start.holes.length > 0 && { holes: start.holes }),
  };
  const order = [
    'board',
    'turn',
    'castling',
    'en_passant',
    ...(use['check-count'] ? ['checks_to_go'] : []),
    'clock',
    'move_number',
  ];
  const art = kinds.flatMap(({ name, type }) =>
    PIECE_TYPES[type]?.art ? [[name, PIECE_TYPES[type].art]] : [],
  );
  const pawns = draft.namesOf([...settings.typesByColour('promotionPawnTypes').flat(), 'pawn']);
  return withoutEmpty({
    extends: parent,
    endless: use.drops !== undefined || use['quiet-moves'].limit === 0 || undefined,
    seats: chess ? undefined : ['white', 'black'],
    topology: chess ? changes({ rows: 8, cols: 8 }, size) : { type: 'grid', ...size },
    regions: draft.regions,
    pieces: chess ? changedPieces(draft, chess) : draft.pieces,
    use: modules,
    setup: setupOf(draft),
    state: draft.state,
    define: draft.define,
    actions: draft.actions,
    amend: draft.amend,
    on: draft.on,
    end: draft.end,
    notation: chess
      ? withoutEmpty({
          order: use['check-count'] && order,
          algebraic: pawns.some((name) => name !== 'pawn') ? { unlettered: pawns } : undefined,
        })
      : {
          seats: ['w', 'b'],
          order,
          algebraic: withoutEmpty({
            unlettered: pawns,
            ...(use.check && { check: 'in_check', mate: 'checkmate' }),
            castling: use.castling && 'castle',
          }),
        },
    voice: chess && changedVoice(draft, chess, modules),
    look: withoutEmpty({ pieces: Object.fromEntries(art) }),
  });
}

/** An expression that only lists names is a YAML list too, and needs no quotes as one. */
function withLists(_: string, value: unknown): unknown {
  return typeof value === 'string' && /^\[[\w, ]*\]$/.test(value) ? (value.match(/\w+/g) ?? []) : value;
}

/** Lists of names and short maps go on one line, as in the bundled games. */
export function printSpec(spec: Rules): string {
  const document = new Document(JSON.parse(JSON.stringify(spec, withLists)));
  visit(document, {
    Collection(_, node, path) {
      const json = JSON.stringify(node);
      const isSection = isMap(node) && path.filter(isPair).length < 2;
      node.flow =
        !isSection && !/[ (]/.test(json) && (json.length <= LONGEST_FLOW || node.items.every(isScalar));
    },
    Pair(_, { key, value }, path) {
      if (!path.some(isPair) && isScalar(key) && isMap(value)) key.spaceBefore = true;
    },
  });
  return document
    .toString({ lineWidth: 110, singleQuote: true })
    .replace(/\[ (.*?) \]/g, '[$1]')
    .replace(/\[ (.*) \]/g, '[$1]');
}
