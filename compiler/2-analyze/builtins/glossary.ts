/** The built-in names in words, for editors and the reference. Usage and sort come from the built-ins themselves. */
import { allBuiltins } from './index.js';

export interface GlossaryEntry {
  readonly name: string;
  readonly sort: 'name' | 'function' | 'effect';
  readonly topic: string;
  readonly usage: string;
  /** One line of Markdown. */
  readonly meaning: string;
}

/** By topic, then by name. */
export const MEANINGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Values: {
    true: 'The condition that always holds.',
    false: 'The condition that never holds.',
    none: 'What lies off the board, on an empty cell or in an empty set. It is in no set.',
    cell: 'The cell with a name that cannot stand bare, such as `pit-2`.',
    card: 'The card with a name that cannot stand bare, such as `ace-spades`.',
    abs: 'A number without its sign.',
    inherited: 'The definition of a parent or a module that this one replaces.',
  },
  'Seats and turns': {
    me: 'The acting seat, the subject of `score`, or in an ending the seat due to act.',
    mover: 'The seat that made the last action, or `none` before the first.',
    seats: 'Every seat, in turn order.',
    playing: 'The seats that have not been eliminated.',
    has_forfeited: 'Whether a seat has given up a game that goes on without it.',
    rival: 'The other seat. It is an error unless there are always two.',
    rivals: 'The other seats, apart from partners and those that have forfeited.',
    team: "The seats of a seat's team, itself included.",
    partners: "The other seats of a seat's team.",
    next: 'The seat after this one in turn order.',
    previous: 'The seat before this one in turn order.',
    phase: 'The phase in play.',
    rules: 'The revision of the rules in play.',
    score: "The spec's `score` for a seat.",
    as_seat: 'The value with another seat as `me`.',
  },
  'Cells and pieces': {
    cells: 'Every cell, or those that touch an edge or a corner.',
    empty: 'The cells with no piece.',
    occupied: 'The cells with a piece.',
    friend: 'The cells with a piece of `me`.',
    enemy: "The cells with another seat's piece.",
    kinds: 'Every kind of piece.',
    same: 'Whether two cards are the very same copy. `==` takes all copies of a card as equal.',
    cards: 'Every card that lies in a zone.',
    pieces: 'The cells with such a piece. The seat and the kind may be sets.',
  },
  Geometry: {
    step: 'The cell one step away, or so many steps whatever stands in the way, or `none`. A negative count goes back.',
    reverse: 'The opposite direction.',
    neighbours: 'The cells next to a cell or to any cell of a set.',
    run: 'The unbroken run of cells in the set that follows a cell.',
    beyond: 'The first cell after the unbroken run in the set that follows a cell.',
    between: 'The cells strictly between two on one line, from the first. On a ring it is the shorter way.',
    distance:
      'The fewest steps between neighbours that lead from one cell to the other, whatever stands in the way. On a grid, `all` counts diagonal steps too. With no way there it is the number of cells.',
    line: "The length of the longest line of one owner's pieces through a cell.",
    group:
      'The cells connected to a cell, of one owner or within a set. On a grid, `all` connects diagonally too. With a feature of a tile, the cells that it runs through.',
    border: 'The neighbours of a set that lie outside it.',
    turn: 'The direction so many compass points clockwise, as in a path. A negative number turns the other way.',
    holds_together:
      'Whether the pieces joined to a cell, or the cells of a set, would fall into several groups without it.',
    closure: 'Some cells, the set that each of them leads to, the sets that those lead to, and so on.',
    reach: "Where a ray's path leads from a cell, before its `from`, `to` and `if`.",
    attacked:
      'Whether the seat could capture an enemy there if it moved now, by [the moves that the rules allow](language.md#attacks). The seat may be a set.',
    attackers: 'The cells from which the seat could capture an enemy there.',
  },
  'Edges and corners': {
    edges:
      'Every edge, or those that touch a site or any of a set. For an edge, those that meet it at an end.',
    corners:
      'Every corner, or those that touch a site or any of a set. For a corner, those one edge away. On a board without edges it is the region of corner cells.',
    edge_between: 'The edge that parts two cells or joins two corners, or `none`.',
    joined:
      'The corners that these edges lead to from a corner, or the cells that they lead to from a cell, with the start. A way ends at any of `stops`.',
    longest_route:
      'The most of these edges that can be walked in one go, each once. A route may end at one of `stops`, and not pass it.',
  },
  Stacks: {
    height:
      'How many pieces lie on a cell, or how many of those belong to a seat or are of a kind. Either may be a set.',
    kind_at: 'The kind of the piece at a level of a stack, where 1 is the bottom, or `none`.',
    owner_at: 'The owner of the piece at a level of a stack, or `none`.',
    stack:
      "Moves a cell's pieces, or the top so many, onto those of another cell. With a kind, it puts a new piece on top.",
    stack_under: 'As `stack`, but the pieces go to the bottom.',
  },
  Tiles: {
    facings:
      'The ways to turn a tile that look different, counted clockwise from 0. With a cell, those in which it fits there.',
    fits: 'Whether each side of the tile would match any tile that it meets there, in this facing or else in some facing.',
    sort_at: "The sort of feature in the middle of a tile's side, or `none`.",
    feature_at: 'That feature itself, such as `road2`.',
    features: 'The features of a tile, or those of some sorts.',
    is_complete: 'Whether a feature has no open end on any tile that it runs through.',
    open_ends: 'At how many places a feature meets an empty cell.',
    markers: 'The cells whose markers stand anywhere on a feature.',
    count_features: 'How many whole features of a sort there are, or run through some cells.',
    count_complete: 'How many of those are complete.',
    complete_beside: 'How many complete features of a sort lie next to a feature, on any of its tiles.',
    lay: 'Puts a tile on a cell, turned clockwise by so many sides.',
    mark: "Puts a seat's marker on a feature of a tile. `cell.marker` is then the seat, and `cell.marked` the feature.",
    unmark: 'Takes the markers off some tiles.',
  },
  'Moving parts': {
    rotate:
      'Turns what stands on some cells clockwise about their middle, by one side of a cell or by so many. Tiles turn too.',
    shift:
      'Moves what stands on some cells one step. What would leave them comes in again at the other end of its line.',
    rotated: 'The cell to which `rotate` would take a cell. One outside the set stays.',
    shifted: 'The cell to which `shift` would take a cell. One outside the set stays.',
  },
  Shapes: {
    placements:
      'The ways for a kind to lie wholly `within` a set, by default `empty`, and to cover at least one cell of `covering`. Each stands for the set of its cells, and has a `kind` and an `anchor`.',
    covered: 'The placement of the piece on a cell, or `none`.',
  },
  Sets: {
    set: 'The set of these values, or the union of these sets.',
    each: 'The set of the values for all the members.',
    any: 'Whether the set has a member, or one for which the condition holds.',
    all: 'Whether the condition holds for every member.',
    count: 'The number of members, or of those for which the condition holds.',
    sum: 'The total over the members. A variable alone, as in `sum(seeds)`, stands for all its entries, also in `min` and `max`.',
    min: 'The lowest value, or 0 if there are no members.',
    max: 'The highest value, or 0 if there are no members.',
    best: 'The members with the highest value.',
    first:
      'The first member, or `none`. With a count, the set of the first so many, or of all if there are fewer.',
    last: 'The last member, or `none`. With a count, the set of the last so many, in their order. With a dot, a part of the last action.',
    top: 'The top card of a zone, or `none`. A zone is listed from the bottom, so this is its `last`, and `move(top(pile, 3), other)` keeps three cards in order.',
  },
  Amounts: {
    affords: 'Whether a seat, by default `me`, or a row such as `bank` or `goods[me]` holds these amounts.',
    pay: 'Takes amounts from a seat or a row, by default `me`, and gives them to the payee if there is one.',
    gain: 'Gives amounts to a seat or a row, by default `me`.',
    amount: 'How many of one member the amounts hold, or how many in all.',
    names_of: 'The named set that a variable is kept per.',
  },
  'Looking ahead and back': {
    stuck: 'Whether no action passes `if`, `choose` and `ensure`.',
    can: 'Whether this action passes `if`, `choose` and `ensure`.',
    is_capture:
      "In an action's `if` or `compulsory`, whether the move captures anything, by its effects or their triggers.",
    is_compelled: 'Whether the seat has a legal move that is `compulsory`.',
    suppose: 'The value after the effects and their triggers, which are then undone.',
    repetitions:
      'How often this position has occurred, this time included. With a seat, that seat is to act, which an `ensure` needs since the turn has not yet passed.',
    board_repetitions: 'How often what lies on the cells has occurred, this time included.',
    cycle_length: 'How many actions ago this position first occurred, or 0 if it is new.',
  },
  'What a rule assumes': {
    known:
      'A condition or a set, worked out when the game is compiled. It is what holds for every seat at every table, and false or empty if it depends on the position or on an option.',
    could_reach: "The cells on which the kind's rays end or take from a cell, in some position.",
    can_always_reach:
      'The cells to which every rule lets the kind move whenever they are empty, check aside.',
    is_plain:
      'Whether pieces of the kind move and capture only by their rays, and never change or bring a new piece in.',
    fills_only:
      'Whether, in each action that has this argument, its cell is the only one on which a piece can arrive or change.',
    wins_only_by:
      'Whether no other ending has a winner or a loser, apart from those that only a free action brings about.',
    has_questions: 'Whether the game has an `ask` or rules under `cards`.',
    unchanged: "Whether each is a definition, or an ending's `when`, as its module wrote it.",
  },
  'Effects on pieces': {
    put: 'Puts a new piece on each cell, in place of any other.',
    move: 'Moves a piece and captures what is there, or puts cards on top of a zone, in order.',
    deploy:
      "Puts those of a seat's `count` of each kind that are not on the board on the empty cells, by lot.",
    unmask: 'Shows everyone what the masked pieces there are, for good.',
    swap: 'Exchanges the pieces of two cells.',
    capture:
      'Takes pieces off, with a `capture` event for each. With a level, it takes that one piece out of a stack.',
    remove: 'Takes pieces or cards out of play. It is no capture, and `card.zone` becomes `none`.',
  },
  'Effects on cards and dice': {
    deal: 'Moves cards one at a time from the top of one zone to another. Dealing from an empty zone is an error.',
    move_under: 'Moves cards to the bottom of a zone.',
    move_into:
      'Puts cards into a pile, under so many of its cards. In a hidden pile only `me` learns the depth, unless that is a fixed number.',
    shuffle:
      'Puts the cards of an ordered zone in a random order. They all turn face down and are forgotten.',
    perform:
      'Does what the [`cards`](keys.md#cards) section says that each card does, for `me` or for the seat given. `none` does nothing.',
    cancel:
      "In a card's `before` or `react`, stops the definition from happening. It then gives false, 0 or `none`.",
    reveal: 'Shows cards to every seat, or to those given, who then remember them.',
    tell: "Tells every seat, or those given, each card's value of an attribute, or whether it has this one.",
    turn_up: 'Turns cards face up for everyone, wherever they lie or go. `card.face_up` is then true.',
    conceal: 'Turns cards face down again, and forgets who has seen them.',
    roll: 'Rolls a die and gives the face. The event is as secret as the die, or as the variable that it is assigned to.',
    pick: "Gives one member of a set by lot, each as likely as the next, or `none` if it is empty. It has no event. An example's `rolls` script it by the member's place, from 1. With weights it draws as from a bag that holds so many of each, and `rolls` gives a place in that bag.",
  },
  'Effects on the turn': {
    emit: 'Raises an event with fields, for triggers and the voice. A field that may hold a secret is hidden unless `seen_by = seats` says who sees it.',
    again: 'Keeps the turn.',
    unseen: 'Keeps the turn, and keeps the whole action from every other seat, apart from those given.',
    skip: 'In `turn_start` or `enter`, passes the turn without an action.',
    go: 'Names the phase that follows this turn.',
    turn_to: 'Names the seat that acts next.',
    eliminate: 'Leaves a seat with no more actions. The turn passes over it.',
    forfeit:
      'Takes a seat and its team out, so that they cannot win. The ending is reached when one team is left, or when the rules [cannot go on](language.md#resigning).',
    reject: 'Stops at once, and makes the action illegal.',
    finish: 'Stops at once, and ends the game by this ending.',
  },
};

export function glossary(): GlossaryEntry[] {
  const builtins = allBuiltins();
  return Object.entries(MEANINGS).flatMap(([topic, meanings]) =>
    Object.entries(meanings).map(([name, meaning]): GlossaryEntry => {
      const { usage = name, effect, value } = builtins.get(name) ?? {};
      return { name, sort: effect ? 'effect' : value ? 'name' : 'function', topic, usage, meaning };
    }),
  );
}
