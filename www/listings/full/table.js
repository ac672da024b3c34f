function jump(nums) {
  const n = nums.length, INF = Infinity;
  const dp = new Array(n).fill(INF);
  dp[0] = 0; // @init
  for (let i = 1; i < n; i++) // @rows
    for (let j = 0; j < i; j++) // @pairs
      if (dp[j] !== INF && j + nums[j] >= i) // @test
        dp[i] = Math.min(dp[i], dp[j] + 1); // @relax
  return dp[n - 1] === INF ? -1 : dp[n - 1]; // @done
}
