class Solution {
    static final int INF = 1_000_000_000;
    Integer[] memo;

    int go(int[] nums, int i) { // @call
        int n = nums.length;
        if (i == n - 1) return 0; // @base
        if (memo[i] != null) return memo[i]; // @hit
        int best = INF;
        for (int j = i + 1; j < n && j - i <= nums[i]; j++) // @targets
            best = Math.min(best, 1 + go(nums, j)); // @relax
        return memo[i] = best; // @store
    }

    public int jump(int[] nums) {
        memo = new Integer[nums.length]; // @init
        int jumps = go(nums, 0);
        return jumps == INF ? -1 : jumps; // @done
    }
}
