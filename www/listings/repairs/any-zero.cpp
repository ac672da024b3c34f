class Solution {
public:
    bool canJump(vector<int>& nums) {
        long long n = nums.size();
        long long longest = 0;
        for (long long i = 0; i < n - 1; i++) {
            longest = max(longest, i + nums[i]);
            if (nums[i] == 0 && longest == i)
                return false;
        }
        return true;
    }
};
