class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, int> last; // @init
        for (int i = 0; i < n; i++)
            last[arr[i]] = i; // @group
        vector<int> jumps(n, -1), queue = {0};
        jumps[0] = 0;
        for (int head = 0; ; head++) {
            int i = queue[head]; // @take
            if (i == n - 1) return jumps[i]; // @done
            for (int j : {i - 1, i + 1, last[arr[i]]}) { // @targets @fault
                if (j >= 0 && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.push_back(j);
                }
            }
        }
    }
};
