class Solution {
public:
    int jump(vector<int>& nums) {
        long long last = nums.size() - 1;
        if (last == 0)
            return 0; // @single
        long long i = 0, jumps = 0; // @init
        while (i + nums[i] < last) {
            long long best = i;
            for (long long j = i + 1; j <= i + nums[i]; j++) // @loop
                if (j + nums[j] > best + nums[best]) // @compare
                    best = j;
            if (best == i)
                return -1; // @fail
            i = best; // @hop
            jumps++; // @count
        }
        return jumps + 1; // @done
    }
};
