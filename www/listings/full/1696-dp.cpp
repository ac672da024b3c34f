class Solution {
public:
    int maxResult(vector<int>& nums, int k) {
        int n = nums.size();
        vector<int> dp(n, INT_MIN);
        dp[0] = nums[0]; // @init
        for (int i = 1; i < n; i++) // @rows
            for (int j = max(0, i - k); j < i; j++) // @pairs
                dp[i] = max(dp[i], dp[j] + nums[i]); // @relax
        return dp[n - 1]; // @done
    }
};
