class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> groups; // @init
        for (int i = 0; i < n; i++)
            groups[arr[i]].push_back(i); // @group
        vector<int> jumps(n, -1), queue = {0};
        jumps[0] = 0;
        for (int head = 0; ; head++) {
            int i = queue[head]; // @take
            if (i == n - 1) return jumps[i]; // @done
            vector<int> targets = groups[arr[i]];
            targets.insert(targets.begin(), {i - 1, i + 1});
            for (int j : targets) { // @targets @fault
                if (j >= 0 && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.push_back(j);
                }
            }
        }
    }
};
