class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        return go(arr, start); // @done
    }

    bool go(vector<int>& arr, int i) { // @init
        if (i < 0 || i >= (int) arr.size()) return false; // @outside
        if (arr[i] == 0) return true; // @found
        return go(arr, i - arr[i]) || go(arr, i + arr[i]); // @call @fault
    }
};
