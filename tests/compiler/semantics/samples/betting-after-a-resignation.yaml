extends: kuhn-poker
seats: [a, b, c]
use: { resign: {} }
examples:
  the_rest_have_checked:
    moves: ['b: resign', check, check]
    expect: { over: true }
