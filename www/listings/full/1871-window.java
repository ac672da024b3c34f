class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        boolean[] reached = new boolean[n];
        reached[0] = true;
        int count = 0; // @init
        for (int i = 1; i < n; i++) { // @rows
            if (i >= minJump && reached[i - minJump])
                count++; // @enter
            if (i > maxJump && reached[i - maxJump - 1])
                count--; // @leave
            reached[i] = count > 0 && s.charAt(i) == '0'; // @fill
        }
        return reached[n - 1]; // @done
    }
}
