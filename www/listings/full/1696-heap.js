function maxResult(nums, k) {
  const dp = [nums[0]];
  // LeetCode supplies this class, from datastructures-js.
  const heap = new PriorityQueue((a, b) => dp[b] - dp[a] || a - b);
  heap.enqueue(0); // @init
  for (let i = 1; i < nums.length; i++) { // @rows
    while (heap.front() < i - k)
      heap.dequeue(); // @expire
    dp[i] = dp[heap.front()] + nums[i]; // @fill
    heap.enqueue(i); // @join
  }
  return dp.at(-1); // @done
}
