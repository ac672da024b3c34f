class Solution {
public:
    int maxResult(vector<int>& nums, int k) {
        int n = nums.size();
        int i = 0, score = nums[0]; // @init
        while (i < n - 1) {
            int best = i + 1;
            for (int j = i + 1; j <= i + k && j < n; j++)
                if (nums[j] > nums[best]) // @fault
                    best = j;
            i = best; // @hop
            score += nums[i]; // @add
        }
        return score; // @done
    }
};
