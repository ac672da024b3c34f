const SHORTEST_RUN = 12;

/**
 * An array as Python would build it, with long runs repeated: `[1]*1000 + [2,0]`. `parse` reads it.
 * Where that would be longer than `longest`, it stops early and gives no text.
 */
export function compactly(nums: Int32Array | number[], longest = Infinity): string {
  let text = "";
  /** The first cell that is not yet in the text. */
  let loose = 0;
  const add = (term: string): void => {
    text += text ? ` + ${term}` : term;
  };
  const addLoose = (end: number): void => {
    if (loose < end) add(`[${nums.slice(loose, end).join()}]`);
  };
  for (let start = 0, end = 0; start < nums.length; start = end) {
    while (nums[end] === nums[start]) end++;
    if (text.length + start - loose > longest) return "";
    if (end - start < SHORTEST_RUN) continue;
    addLoose(start);
    add(`[${nums[start]}]*${end - start}`);
    loose = end;
  }
  addLoose(nums.length);
  return text.length > longest ? "" : text;
}

/** A short array as a plain list, and a long one compactly. */
export function briefly(nums: Int32Array, longest?: number): string {
  return nums.length > 200 ? compactly(nums, longest) : nums.join();
}
