class Solution {
    public boolean canReach(int[] arr, int start) {
        return go(arr, start, start, 0); // @done
    }

    boolean go(int[] arr, int start, int i, int steps) { // @init
        if (i < 0 || i >= arr.length) return false; // @outside
        if (i == start && steps > 0) return false; // @guard @fault
        if (arr[i] == 0) return true; // @found
        return go(arr, start, i - arr[i], steps + 1) // @call
            || go(arr, start, i + arr[i], steps + 1);
    }
}
