function canJump(nums) {
  const n = nums.length;
  let longest = 0;
  for (let i = 0; i < n - 1; i++) {
    longest = Math.max(longest, i + nums[i]);
    if (nums[i] === 0 && longest === i)
      return false;
  }
  return true;
}
