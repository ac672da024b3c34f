function jump(nums) {
  const n = nums.length;
  let jumps = 0;
  let currentEnd = 0, farthest = 0; // @init
  for (let i = 0; i < n - 1; i++) {
    farthest = i + nums[i]; // @fault
    if (i === currentEnd) {
      jumps++; // @count
      currentEnd = farthest;
    }
  }
  return jumps; // @done
}
