class Solution {
public:
    int jump(vector<int>& nums) {
        long long n = nums.size();
        long long jumps = 0;
        long long currentEnd = 0, farthest = 0;
        for (long long i = 0; i < n - 1; i++) {
            farthest = max(farthest, i + nums[i]);
            if (i == currentEnd) {
                jumps++;
                currentEnd = farthest;
            }
        }
        return jumps;
    }
};
