class Solution {
    public int minTaps(int n, int[] ranges) {
        int[] reach = new int[n + 1]; // @init
        for (int k = 0; k < n + 1; k++) { // @each
            int start = Math.max(0, k - ranges[k] - 1), end = k + ranges[k]; // @span @fault
            if (start < n) // @useful
                reach[start] = Math.max(reach[start], end - start); // @fold
        }
        int count = 0, currentEnd = 0, farthest = 0;
        for (int i = 0; i < n; i++) { // @points
            farthest = Math.max(farthest, i + reach[i]); // @stretch
            if (i == currentEnd) { // @edge
                if (farthest == i) return -1; // @fail
                count++; // @close
                currentEnd = farthest; // @advance
            }
        }
        return count; // @done
    }
}
