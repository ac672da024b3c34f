class Solution {
public:
    int videoStitching(vector<vector<int>>& clips, int time) {
        vector<int> reach(time + 1); // @init
        for (int k = 0; k < (int) clips.size(); k++) { // @each
            int start = clips[k][0], end = clips[k][1]; // @span
            if (start <= time) // @useful
                reach[start] = max(reach[start], end - start + 1); // @fold @fault
        }
        int count = 0, currentEnd = 0, farthest = 0;
        for (int i = 0; i <= time; i++) { // @points
            farthest = max(farthest, i + reach[i]); // @stretch
            if (i == currentEnd) { // @edge
                if (farthest == i) return -1; // @fail
                count++; // @close
                currentEnd = farthest; // @advance
            }
        }
        return count; // @done
    }
};
