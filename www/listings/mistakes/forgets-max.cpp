class Solution {
public:
    int jump(vector<int>& nums) {
        long long n = nums.size();
        long long jumps = 0;
        long long currentEnd = 0, farthest = 0; // @init
        for (long long i = 0; i < n - 1; i++) {
            farthest = i + nums[i]; // @fault
            if (i == currentEnd) {
                jumps++; // @count
                currentEnd = farthest;
            }
        }
        return jumps; // @done
    }
};
