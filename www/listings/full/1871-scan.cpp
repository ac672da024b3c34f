class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> reached(n);
        reached[0] = true; // @init
        for (int i = 0; i < n; i++) {
            if (!reached[i]) continue; // @reached
            for (int j = i + minJump; j <= i + maxJump && j < n; j++) { // @targets
                if (s[j] == '0') // @test
                    reached[j] = true; // @mark
            }
        }
        return reached[n - 1]; // @done
    }
};
