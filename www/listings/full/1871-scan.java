class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        boolean[] reached = new boolean[n];
        reached[0] = true; // @init
        for (int i = 0; i < n; i++) {
            if (!reached[i]) continue; // @reached
            for (int j = i + minJump; j <= i + maxJump && j < n; j++) { // @targets
                if (s.charAt(j) == '0') // @test
                    reached[j] = true; // @mark
            }
        }
        return reached[n - 1]; // @done
    }
}
