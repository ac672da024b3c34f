class Solution {
    public boolean canJump(int[] nums) {
        int n = nums.length;
        long longest = 0;
        for (int i = 0; i < n - 1; i++) {
            if (longest < i)
                return false;
            longest = Math.max(longest, (long) i + nums[i]);
        }
        return longest >= n - 1;
    }
}
