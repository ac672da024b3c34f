class Solution {
    public int jump(int[] nums) {
        int n = nums.length;
        int i = 0, jumps = 0;
        while (i < n - 1) {
            if (nums[i] == 0)
                return -1;
            if ((long) i + nums[i] >= n - 1) {
                i = n - 1;
            } else {
                int best = i + 1;
                for (int j = i + 1; j <= i + nums[i]; j++)
                    if ((long) j + nums[j] > (long) best + nums[best])
                        best = j;
                i = best;
            }
            jumps++;
        }
        return jumps;
    }
}
