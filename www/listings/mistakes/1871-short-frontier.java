class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length(), farthest = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(0)); // @init
        while (!queue.isEmpty()) {
            int i = queue.remove(); // @take
            if (i == n - 1) return true; // @done
            int first = Math.max(i + minJump, farthest); // @fault
            for (int j = first; j <= i + maxJump && j < n; j++) { // @targets
                if (s.charAt(j) == '0') // @test
                    queue.add(j); // @add
                farthest = j; // @advance
            }
        }
        return false; // @fail
    }
}
