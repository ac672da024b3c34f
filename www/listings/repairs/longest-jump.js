function jump(nums) {
  const n = nums.length;
  let i = 0, jumps = 0;
  while (i < n - 1) {
    if (nums[i] === 0)
      return -1;
    if (i + nums[i] >= n - 1) {
      i = n - 1;
    } else {
      let best = i + 1;
      for (let j = i + 1; j <= i + nums[i]; j++)
        if (j + nums[j] > best + nums[best])
          best = j;
      i = best;
    }
    jumps++;
  }
  return jumps;
}
