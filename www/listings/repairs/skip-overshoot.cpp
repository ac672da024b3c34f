class Solution {
public:
    bool canJump(vector<int>& nums) {
        long long n = nums.size();
        long long longest = 0;
        for (long long i = 0; i < n; i++) {
            if (longest < i)
                return false;
            longest = max(longest, i + nums[i]);
        }
        return true;
    }
};
