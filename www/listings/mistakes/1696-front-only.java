class Solution {
    public int maxResult(int[] nums, int k) {
        int[] dp = new int[nums.length];
        dp[0] = nums[0];
        Deque<Integer> window = new ArrayDeque<>(List.of(0)); // @init
        for (int i = 1; i < nums.length; i++) { // @rows
            if (window.getFirst() < i - k)
                window.removeFirst(); // @expire
            dp[i] = dp[window.getFirst()] + nums[i]; // @fill
            window.addLast(i); // @join @fault
        }
        return dp[nums.length - 1]; // @done
    }
}
