class Solution {
public:
    int jump(vector<int>& nums) {
        long long n = nums.size();
        long long jumps = 0;
        long long farthest = 0;
        long long end = 0;
        for (long long i = 0; i < n - 1; i++) {
            if (i + nums[i] > farthest) {
                farthest = i + nums[i];
            }
            if (i == end) {
                jumps++;
                end = farthest;
            }
        }
        return jumps;
    }
};
