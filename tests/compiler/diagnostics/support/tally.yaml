about: A sound module for samples to use.
params:
  limit: { about: The most points., type: number }
  bonus: { type: number, default: 0 }
define:
  ceiling: params.limit + params.bonus
