class Solution {
    public boolean canJump(int[] nums) {
        int n = nums.length;
        long longest = 0;
        for (int i = 0; i < n; i++) {
            if (longest < i)
                return false;
            longest = Math.max(longest, (long) i + nums[i]);
        }
        return true;
    }
}
