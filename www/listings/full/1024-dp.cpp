class Solution {
public:
    int videoStitching(vector<vector<int>>& clips, int time) {
        int n = clips.size(), INF = n + 1;
        vector<int> dp(time + 1, INF); // @init
        dp[0] = 0;
        for (int i = 1; i <= time; i++) { // @rows
            for (int k = 0; k < n; k++) { // @each
                int start = clips[k][0], end = clips[k][1];
                if (start < i && i <= end) // @test
                    dp[i] = min(dp[i], dp[start] + 1); // @relax
            }
        }
        return dp[time] < INF ? dp[time] : -1; // @done
    }
};
