class Solution {
public:
    int jump(vector<int>& nums) {
        long long n = nums.size();
        long long i = 0, jumps = 0;
        while (i < n - 1) {
            if (nums[i] == 0)
                return -1;
            if (i + nums[i] >= n - 1) {
                i = n - 1;
            } else {
                long long best = i + 1;
                for (long long j = i + 1; j <= i + nums[i]; j++)
                    if (j + nums[j] > best + nums[best])
                        best = j;
                i = best;
            }
            jumps++;
        }
        return jumps;
    }
};
