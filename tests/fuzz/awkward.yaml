# Each N_… stands for a name and each T_… for a text, which the test fills in.
name: T_title
about: T_about
seats: [N_seat, other]
params: { N_param: 2 }
options:
  N_option: { default: 5, range: 1..9, about: T_option }
  flavour: { default: N_choice, values: [N_choice, bland] }
topology: { type: grid, rows: params.N_param, cols: 3 }
cell_names: { c2: N_cell, c1: T_cell }
regions: { N_region: [a1, b1] }
routes: { N_route: [a1, a2] }
dice: { N_die: { faces: 1..3 } }
decks:
  N_deck: { N_suit: [N_face, dull] }
zones:
  N_zone: { holds: N_deck, shuffled: true }
  pile: { per: seat }
pieces:
  N_kind:
    symbol: K
    attributes: { N_attribute: 2 }
    moves: { N_ray: { step: all, to: empty } }
state:
  N_variable: { range: 0..9, per: seat, tally: true, about: T_variable }
  N_field: { per: piece, type: boolean }
  mood: { values: [N_value, calm] }
define:
  N_definition(N_parameter): count(N_binder in N_region, N_binder != N_parameter) + N_parameter.N_attribute
setup: { board: k2/K2 }
phases:
  N_phase:
    actions:
      N_action:
        about: T_action
        choose: { N_argument: friend }
        do:
          - let N_local = N_definition(N_argument) + roll(N_die)
          - N_variable[me] = N_local % options.N_option
          - N_argument.N_field = N_route[0] in friend
          - mood = N_value
          - emit(N_event, N_detail = N_local)
        refuse: T_refusal
      draw_card:
        if: any(N_zone) and options.flavour == N_choice
        do: deal(N_zone, pile[me], 1)
on:
  N_trigger: { event: N_event, if: N_detail > 4, do: mood = calm }
invariants: { N_invariant: count(occupied) == 2 }
end:
  N_ending:
    when: not any(N_zone) and N_variable[mover] > 1
    win: mover
    reason: T_reason
voice: { N_event: T_voice }
look:
  pieces: { N_kind: { text: T_glyph } }
  variables: { N_variable: { as: text, label: T_label } }
