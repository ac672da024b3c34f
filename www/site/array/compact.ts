const SHORTEST_RUN = 12;

/** An array as Python would build it, with long runs repeated: `[1]*1000 + [2,0]`. `parse` reads it. */
export function compactly(nums: ArrayLike<number>): string {
  const terms: string[] = [];
  let loose: number[] = [];
  const flush = (): void => {
    if (loose.length > 0) terms.push(`[${loose.join()}]`);
    loose = [];
  };
  for (let start = 0, end = 0; start < nums.length; start = end) {
    const value = nums[start] ?? 0;
    while (nums[end] === value) end++;
    if (end - start >= SHORTEST_RUN) {
      flush();
      terms.push(`[${value}]*${end - start}`);
    } else {
      loose.push(...new Array<number>(end - start).fill(value));
    }
  }
  flush();
  return terms.join(" + ");
}

/** A short array as a plain list, and a long one compactly. */
export function briefly(nums: Int32Array): string {
  return nums.length > 200 ? compactly(nums) : nums.join();
}
