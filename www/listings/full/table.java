class Solution {
    public int jump(int[] nums) {
        final int n = nums.length, INF = Integer.MAX_VALUE;
        int[] dp = new int[n];
        Arrays.fill(dp, 1, n, INF); // @init
        for (int i = 1; i < n; i++) // @rows
            for (int j = 0; j < i; j++) // @pairs
                if (dp[j] != INF && (long) j + nums[j] >= i) // @test
                    dp[i] = Math.min(dp[i], dp[j] + 1); // @relax
        return dp[n - 1] == INF ? -1 : dp[n - 1]; // @done
    }
}
