class Solution {
public:
    int maxResult(vector<int>& nums, int k) {
        int n = nums.size();
        vector<int> dp(n, INT_MIN);
        dp[0] = nums[0];
        for (int i = 1; i < n; i++)
            for (int j = max(0, i - k); j < i; j++)
                dp[i] = max(dp[i], dp[j] + nums[i]);
        return dp[n - 1];
    }
};
