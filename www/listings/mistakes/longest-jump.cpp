class Solution {
public:
    int jump(vector<int>& nums) {
        long long n = nums.size();
        long long i = 0, jumps = 0; // @init
        while (i < n - 1) {
            if (nums[i] == 0) // @test
                return -1; // @fail
            i += nums[i]; // @fault
            jumps++; // @count
        }
        return jumps; // @done
    }
};
