class Solution {
    public int videoStitching(int[][] clips, int time) {
        int INF = clips.length + 1;
        int[] dp = new int[time + 1];
        Arrays.fill(dp, 1, time + 1, INF); // @init
        for (int i = 1; i <= time; i++) { // @rows
            for (int k = 0; k < clips.length; k++) { // @each
                int start = clips[k][0], end = clips[k][1];
                if (start < i && i <= end) // @test
                    dp[i] = Math.min(dp[i], dp[start] + 1); // @relax
            }
        }
        return dp[time] < INF ? dp[time] : -1; // @done
    }
}
