class Solution {
    public int maxResult(int[] nums, int k) {
        int[] dp = new int[nums.length];
        dp[0] = nums[0];
        Queue<Integer> heap =
            new PriorityQueue<>((a, b) -> dp[a] == dp[b] ? a - b : dp[b] - dp[a]);
        heap.add(0); // @init
        for (int i = 1; i < nums.length; i++) { // @rows
            while (heap.peek() < i - k)
                heap.remove(); // @expire
            dp[i] = dp[heap.peek()] + nums[i]; // @fill
            heap.add(i); // @join
        }
        return dp[nums.length - 1]; // @done
    }
}
