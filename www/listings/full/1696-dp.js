function maxResult(nums, k) {
  const n = nums.length;
  const dp = new Array(n).fill(-Infinity);
  dp[0] = nums[0]; // @init
  for (let i = 1; i < n; i++) // @rows
    for (let j = Math.max(0, i - k); j < i; j++) // @pairs
      dp[i] = Math.max(dp[i], dp[j] + nums[i]); // @relax
  return dp[n - 1]; // @done
}
