class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        int farthest = 0; // @init
        for (int i = 1; i < n; i++) {
            if (s[i] == '0' && minJump <= i && i <= farthest + maxJump) // @fault
                farthest = i;
        }
        return farthest == n - 1; // @done
    }
};
