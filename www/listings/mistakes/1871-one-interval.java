class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        int farthest = 0; // @init
        for (int i = 1; i < n; i++) {
            if (s.charAt(i) == '0' && minJump <= i && i <= farthest + maxJump) // @fault
                farthest = i;
        }
        return farthest == n - 1; // @done
    }
}
