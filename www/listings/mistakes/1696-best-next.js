function maxResult(nums, k) {
  const n = nums.length;
  let i = 0, score = nums[0]; // @init
  while (i < n - 1) {
    let best = i + 1;
    for (let j = i + 1; j <= i + k && j < n; j++)
      if (nums[j] > nums[best]) // @fault
        best = j;
    i = best; // @hop
    score += nums[i]; // @add
  }
  return score; // @done
}
