class Solution {
    public int jump(int[] nums) {
        int n = nums.length;
        int jumps = 0;
        long currentEnd = 0, farthest = 0; // @init
        for (int i = 0; i < n - 1; i++) {
            farthest = (long) i + nums[i]; // @fault
            if (i == currentEnd) {
                jumps++; // @count
                currentEnd = farthest;
            }
        }
        return jumps; // @done
    }
}
