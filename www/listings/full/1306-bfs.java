class Solution {
    public boolean canReach(int[] arr, int start) {
        boolean[] seen = new boolean[arr.length];
        seen[start] = true;
        Queue<Integer> queue = new ArrayDeque<>(List.of(start)); // @init
        while (!queue.isEmpty()) {
            int i = queue.remove(); // @take
            if (arr[i] == 0) return true; // @done
            for (int j : new int[] {i - arr[i], i + arr[i]}) { // @targets
                if (j >= 0 && j < arr.length && !seen[j]) { // @test
                    seen[j] = true; // @mark
                    queue.add(j);
                }
            }
        }
        return false; // @fail
    }
}
