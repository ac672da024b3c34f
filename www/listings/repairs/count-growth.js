function jump(nums) {
  const n = nums.length;
  let jumps = 0;
  let farthest = 0;
  let end = 0;
  for (let i = 0; i < n - 1; i++) {
    if (i + nums[i] > farthest) {
      farthest = i + nums[i];
    }
    if (i === end) {
      jumps++;
      end = farthest;
    }
  }
  return jumps;
}
