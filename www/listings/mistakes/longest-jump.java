class Solution {
    public int jump(int[] nums) {
        int n = nums.length;
        int jumps = 0;
        long i = 0; // @init
        while (i < n - 1) {
            if (nums[(int) i] == 0) // @test
                return -1; // @fail
            i += nums[(int) i]; // @fault
            jumps++; // @count
        }
        return jumps; // @done
    }
}
