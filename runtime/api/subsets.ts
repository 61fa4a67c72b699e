/** The ways to choose `k` things out of `n`. */
export function binomial(n: number, k: number): number {
  let ways = k > n ? 0 : 1;
  for (let i = 1; i <= k && ways > 0; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** The members, from 0 and rising, of a subset of `count` things. Subsets go by size, then in colexicographic order. */
export function subsetMembers(count: number, code: number): number[] {
  let [size, rank] = [0, code];
  while (size < count && rank >= binomial(count, size)) rank -= binomial(count, size++);
  const members: number[] = [];
  for (let member = count - 1; size > 0; member--) {
    if (rank < binomial(member, size)) continue;
    rank -= binomial(member, size--);
    members.unshift(member);
  }
  return members;
}

/** The inverse of `subsetMembers`. */
export function subsetCode(count: number, members: readonly number[]): number {
  return members.reduce((code, member, i) => code + binomial(count, i) + binomial(member, i + 1), 0);
}
