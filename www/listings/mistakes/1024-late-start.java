class Solution {
    public int videoStitching(int[][] clips, int time) {
        int[] reach = new int[time + 1]; // @init
        for (int k = 0; k < clips.length; k++) { // @each
            int start = clips[k][0], end = clips[k][1]; // @span
            if (start < time) // @useful
                reach[start] = Math.max(reach[start], end - start); // @fold
        }
        int first = 0;
        while (first < time && reach[first] == 0) first++; // @fault
        int count = 0, currentEnd = first, farthest = first;
        for (int i = first; i < time; i++) { // @points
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
