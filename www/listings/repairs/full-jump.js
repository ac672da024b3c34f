function canJump(nums) {
  const n = nums.length;
  let i = 0;
  let longest = 0;
  while (i < n - 1) {
    longest = Math.max(longest, i + nums[i]);
    if (longest === i)
      return false;
    i++;
  }
  return true;
}
