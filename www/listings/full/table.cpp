class Solution {
public:
    int jump(vector<int>& nums) {
        const int n = nums.size(), INF = 1e9;
        vector<int> dp(n, INF);
        dp[0] = 0; // @init
        for (int i = 1; i < n; i++) // @rows
            for (long long j = 0; j < i; j++) // @pairs
                if (dp[j] != INF && j + nums[j] >= i) // @test
                    dp[i] = min(dp[i], dp[j] + 1); // @relax
        return dp[n - 1] == INF ? -1 : dp[n - 1]; // @done
    }
};
