class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, Integer> last = new HashMap<>(); // @init
        for (int i = 0; i < arr.length; i++)
            last.put(arr[i], i); // @group
        int[] jumps = new int[arr.length];
        Arrays.fill(jumps, 1, arr.length, -1);
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        while (true) {
            int i = queue.remove(); // @take
            if (i == arr.length - 1) return jumps[i]; // @done
            for (int j : new int[] {i - 1, i + 1, last.get(arr[i])}) { // @targets @fault
                if (j >= 0 && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.add(j);
                }
            }
        }
    }
}
