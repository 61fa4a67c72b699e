name: Last in the position
about: A part of `last` that a condition reads counts towards the same position.
seats: 1
topology: { type: tableau }
actions:
  say:
    choose:
      word: [ping, pong, pang]
    if: word != last.word
use:
  repetition: { times: 2 }
examples:
  another_word_is_another_position:
    moves: say ping; say pong; say pang
    expect: { over: false }
  the_same_word_repeats_it:
    moves: say ping; say pong; say ping
    expect: { ending: repetition }
