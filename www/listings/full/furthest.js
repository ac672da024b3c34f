function jump(nums) {
  const last = nums.length - 1;
  if (last === 0)
    return 0; // @single
  let i = 0, jumps = 0; // @init
  while (i + nums[i] < last) {
    let best = i;
    for (let j = i + 1; j <= i + nums[i]; j++) // @loop
      if (j + nums[j] > best + nums[best]) // @compare
        best = j;
    if (best === i)
      return -1; // @fail
    i = best; // @hop
    jumps++; // @count
  }
  return jumps + 1; // @done
}
