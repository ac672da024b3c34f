class Solution {
public:
    bool canJump(vector<int>& nums) {
        long long n = nums.size();
        long long i = 0;
        long long longest = 0;
        while (i < n - 1) {
            longest = max(longest, i + nums[i]);
            if (longest == i)
                return false;
            i++;
        }
        return true;
    }
};
