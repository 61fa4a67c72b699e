/** As `scramble` of the runtime. */
export function scramble(word: i32): i32 {
  word = (word ^ (word >>> 16)) * 0x85ebca6b;
  word = (word ^ (word >>> 13)) * 0xc2b2ae35;
  return word ^ (word >>> 16);
}

export function clamp<T>(value: T, least: T, most: T): T {
  return value < least ? least : value > most ? most : value;
}

export function sumOfLanes(vector: v128): f32 {
  const pairs = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Steps shrink with the square root of a weight's visits, from about `patience` of them on. */
export function slowing(visits: f32, patience: f32): f32 {
  return 1 / sqrt<f32>(1 + visits / patience);
}
