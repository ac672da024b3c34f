class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        vector<int> jumps(n, -1), queue = {0}; // @init
        jumps[0] = 0;
        for (int head = 0; ; head++) {
            int i = queue[head]; // @take
            if (i == n - 1) return jumps[i]; // @done
            for (int j = 0; j < n; j++) { // @targets
                if ((abs(i - j) == 1 || arr[j] == arr[i]) && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.push_back(j);
                }
            }
        }
    }
};
