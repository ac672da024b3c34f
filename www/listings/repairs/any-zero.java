class Solution {
    public boolean canJump(int[] nums) {
        int n = nums.length;
        long longest = 0;
        for (int i = 0; i < n - 1; i++) {
            longest = Math.max(longest, (long) i + nums[i]);
            if (nums[i] == 0 && longest == i)
                return false;
        }
        return true;
    }
}
