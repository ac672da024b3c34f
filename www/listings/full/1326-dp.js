function minTaps(n, ranges) {
  const dp = new Array(n + 1).fill(Infinity); // @init
  dp[0] = 0;
  for (let k = 0; k <= n; k++) { // @each
    const start = Math.max(0, k - ranges[k]), end = Math.min(n, k + ranges[k]);
    for (let j = start + 1; j <= end; j++) // @points
      dp[j] = Math.min(dp[j], dp[start] + 1); // @relax
  }
  return dp[n] < Infinity ? dp[n] : -1; // @done
}
