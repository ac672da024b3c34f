/** It is right alone, and wrong after an earlier call. */
export const LEAKING = `const seen = new Set();
function canJump(nums, i = 0) {
  if (i >= nums.length - 1) return true;
  if (seen.has(i)) return false;
  seen.add(i);
  for (let j = nums[i]; j > 0; j--) if (canJump(nums, i + j)) return true;
  return false;
}`;
