class Solution {
    const int INF = 1e9;
    vector<int> memo;

    int go(vector<int>& nums, int i) { // @call
        int n = nums.size();
        if (i == n - 1) return 0; // @base
        if (memo[i] != -1) return memo[i]; // @hit
        int best = INF;
        for (int j = i + 1; j < n && j - i <= nums[i]; j++) // @targets
            best = min(best, 1 + go(nums, j)); // @relax
        return memo[i] = best; // @store
    }

public:
    int jump(vector<int>& nums) {
        memo.assign(nums.size(), -1); // @init
        int jumps = go(nums, 0);
        return jumps == INF ? -1 : jumps; // @done
    }
};
