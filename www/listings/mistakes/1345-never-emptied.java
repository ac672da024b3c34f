class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> groups = new HashMap<>(); // @init
        for (int i = 0; i < arr.length; i++)
            groups.computeIfAbsent(arr[i], v -> new ArrayList<>()).add(i); // @group
        int[] jumps = new int[arr.length];
        Arrays.fill(jumps, 1, arr.length, -1);
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        while (true) {
            int i = queue.remove(); // @take
            if (i == arr.length - 1) return jumps[i]; // @done
            List<Integer> targets = new ArrayList<>(List.of(i - 1, i + 1));
            targets.addAll(groups.get(arr[i]));
            for (int j : targets) { // @targets @fault
                if (j >= 0 && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.add(j);
                }
            }
        }
    }
}
