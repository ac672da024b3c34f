class Solution {
    public int maxResult(int[] nums, int k) {
        int n = nums.length;
        int[] dp = new int[n];
        Arrays.fill(dp, Integer.MIN_VALUE);
        dp[0] = nums[0];
        for (int i = 1; i < n; i++)
            for (int j = Math.max(0, i - k); j < i; j++)
                dp[i] = Math.max(dp[i], dp[j] + nums[i]);
        return dp[n - 1];
    }
}
