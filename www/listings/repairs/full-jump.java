class Solution {
    public boolean canJump(int[] nums) {
        int n = nums.length;
        long i = 0;
        long longest = 0;
        while (i < n - 1) {
            longest = Math.max(longest, i + nums[(int) i]);
            if (longest == i)
                return false;
            i++;
        }
        return true;
    }
}
