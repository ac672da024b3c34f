class Solution {
    public int minTaps(int n, int[] ranges) {
        int INF = n + 2;
        int[] dp = new int[n + 1];
        Arrays.fill(dp, 1, n + 1, INF); // @init
        for (int k = 0; k <= n; k++) { // @each
            int start = Math.max(0, k - ranges[k]), end = Math.min(n, k + ranges[k]);
            for (int j = start + 1; j <= end; j++) // @points
                dp[j] = Math.min(dp[j], dp[start] + 1); // @relax
        }
        return dp[n] < INF ? dp[n] : -1; // @done
    }
}
