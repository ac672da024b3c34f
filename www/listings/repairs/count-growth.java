class Solution {
    public int jump(int[] nums) {
        int n = nums.length;
        int jumps = 0;
        long farthest = 0;
        long end = 0;
        for (int i = 0; i < n - 1; i++) {
            if ((long) i + nums[i] > farthest) {
                farthest = (long) i + nums[i];
            }
            if (i == end) {
                jumps++;
                end = farthest;
            }
        }
        return jumps;
    }
}
