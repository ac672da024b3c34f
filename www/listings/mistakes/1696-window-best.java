class Solution {
    public int maxResult(int[] nums, int k) {
        int[] dp = new int[nums.length];
        dp[0] = nums[0];
        Deque<Integer> window = new ArrayDeque<>(List.of(0)); // @init
        for (int i = 1; i < nums.length; i++) { // @rows
            if (window.getFirst() < i - k)
                window.removeFirst(); // @expire
            dp[i] = dp[window.getFirst()] + nums[i]; // @fill
            while (!window.isEmpty() && dp[window.getLast()] <= dp[i]) // @worse
                window.removeLast(); // @evict
            window.addLast(i); // @join
        }
        return dp[window.getFirst()]; // @done @fault
    }
}
