class Solution {
public:
    int maxResult(vector<int>& nums, int k) {
        int n = nums.size();
        vector<int> dp(n, nums[0]);
        using Entry = pair<int, int>;
        priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
        heap.push({-dp[0], 0}); // @init
        for (int i = 1; i < n; i++) { // @rows
            while (heap.top().second < i - k)
                heap.pop(); // @expire
            dp[i] = dp[heap.top().second] + nums[i]; // @fill
            heap.push({-dp[i], i}); // @join
        }
        return dp[n - 1]; // @done
    }
};
