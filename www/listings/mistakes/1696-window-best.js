function maxResult(nums, k) {
  const dp = [nums[0]];
  const window = [0]; // @init
  let front = 0;
  for (let i = 1; i < nums.length; i++) { // @rows
    if (window[front] < i - k)
      front++; // @expire
    dp[i] = dp[window[front]] + nums[i]; // @fill
    while (window.length > front && dp[window.at(-1)] <= dp[i]) // @worse
      window.pop(); // @evict
    window.push(i); // @join
  }
  return dp[window[front]]; // @done @fault
}
