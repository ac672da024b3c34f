function maxResult(nums, k) {
  const dp = [nums[0]];
  const window = [0]; // @init
  let front = 0;
  for (let i = 1; i < nums.length; i++) { // @rows
    if (window[front] < i - k)
      front++; // @expire
    dp[i] = dp[window[front]] + nums[i]; // @fill
    window.push(i); // @join @fault
  }
  return dp.at(-1); // @done
}
