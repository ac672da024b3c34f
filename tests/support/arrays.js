/** Every array of up to `longest` cells, with values up to its length. */
export function allSmall(longest) {
  const ofLength = (length, highest) =>
    length === 0
      ? [[]]
      : ofLength(length - 1, highest).flatMap((start) =>
          Array.from({ length: highest + 1 }, (_, value) => [...start, value]),
        );
  return Array.from({ length: longest }, (_, index) => ofLength(index + 1, index + 1)).flat();
}

/** Gives a function that draws a whole number below its limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** Mostly short jumps, with some zeros and the odd value at the limit. */
export function seededRandom(count) {
  const below = seeded(45);
  const value = () => (below(60) === 0 ? 2147483647 : below(6));
  return Array.from({ length: count }, () => Array.from({ length: 1 + below(40) }, value));
}
