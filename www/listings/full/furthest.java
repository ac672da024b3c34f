class Solution {
    public int jump(int[] nums) {
        int last = nums.length - 1;
        if (last == 0)
            return 0; // @single
        int i = 0, jumps = 0; // @init
        while ((long) i + nums[i] < last) {
            int best = i;
            for (int j = i + 1; j <= i + nums[i]; j++) // @loop
                if ((long) j + nums[j] > (long) best + nums[best]) // @compare
                    best = j;
            if (best == i)
                return -1; // @fail
            i = best; // @hop
            jumps++; // @count
        }
        return jumps + 1; // @done
    }
}
