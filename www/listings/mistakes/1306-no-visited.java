class Solution {
    public boolean canReach(int[] arr, int start) {
        return go(arr, start); // @done
    }

    boolean go(int[] arr, int i) { // @init
        if (i < 0 || i >= arr.length) return false; // @outside
        if (arr[i] == 0) return true; // @found
        return go(arr, i - arr[i]) || go(arr, i + arr[i]); // @call @fault
    }
}
