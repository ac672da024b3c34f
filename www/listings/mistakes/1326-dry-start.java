class Solution {
    public int minTaps(int n, int[] ranges) {
        int[] reach = new int[n + 1]; // @init
        for (int k = 0; k < n + 1; k++) { // @each
            int start = Math.max(0, k - ranges[k]), end = k + ranges[k]; // @span
            if (start < n) // @useful
                reach[start] = Math.max(reach[start], end - start); // @fold
        }
        int first = 0;
        while (first < n && reach[first] == 0) first++; // @fault
        int count = 0, currentEnd = first, farthest = first;
        for (int i = first; i < n; i++) { // @points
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
