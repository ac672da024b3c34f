function canJump(nums) {
  const n = nums.length;
  let longest = 0;
  for (let i = 0; i < n - 1; i++) {
    if (longest < i)
      return false;
    longest = Math.max(longest, i + nums[i]);
  }
  return longest >= n - 1;
}
