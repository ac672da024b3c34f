class Solution {
public:
    int minTaps(int n, vector<int>& ranges) {
        int INF = n + 2;
        vector<int> dp(n + 1, INF); // @init
        dp[0] = 0;
        for (int k = 0; k <= n; k++) { // @each
            int start = max(0, k - ranges[k]), end = min(n, k + ranges[k]);
            for (int j = start + 1; j <= end; j++) // @points
                dp[j] = min(dp[j], dp[start] + 1); // @relax
        }
        return dp[n] < INF ? dp[n] : -1; // @done
    }
};
