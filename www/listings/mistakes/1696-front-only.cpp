class Solution {
public:
    int maxResult(vector<int>& nums, int k) {
        int n = nums.size();
        vector<int> dp(n, nums[0]);
        deque<int> window = {0}; // @init
        for (int i = 1; i < n; i++) { // @rows
            if (window.front() < i - k)
                window.pop_front(); // @expire
            dp[i] = dp[window.front()] + nums[i]; // @fill
            window.push_back(i); // @join @fault
        }
        return dp[n - 1]; // @done
    }
};
