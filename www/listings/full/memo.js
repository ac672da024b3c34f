function jump(nums) {
  const n = nums.length, INF = Infinity;
  const memo = new Map(); // @init
  function go(i) { // @call
    if (i === n - 1) return 0; // @base
    if (memo.has(i)) return memo.get(i); // @hit
    let best = INF;
    for (let j = i + 1; j < n && j <= i + nums[i]; j++) // @targets
      best = Math.min(best, 1 + go(j)); // @relax
    memo.set(i, best); // @store
    return best;
  }
  const jumps = go(0);
  return jumps === INF ? -1 : jumps; // @done
}
