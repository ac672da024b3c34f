class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        boolean[] seen = new boolean[n];
        Queue<Integer> queue = new ArrayDeque<>(List.of(0)); // @init
        while (!queue.isEmpty()) {
            int i = queue.remove(); // @take
            if (i == n - 1) return true; // @done
            int first = i + minJump; // @fault
            for (int j = first; j <= i + maxJump && j < n; j++) { // @targets
                if (s.charAt(j) == '0' && !seen[j]) { // @test
                    queue.add(j); // @add
                    seen[j] = true;
                }
            }
        }
        return false; // @fail
    }
}
