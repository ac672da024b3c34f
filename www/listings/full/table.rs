impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        const INF: i32 = i32::MAX;
        let n = nums.len();
        let mut dp = vec![INF; n];
        dp[0] = 0; // @init
        for i in 1..n { // @rows
            for j in 0..i { // @pairs
                if dp[j] != INF && j + nums[j] as usize >= i { // @test
                    dp[i] = dp[i].min(dp[j] + 1); // @relax
                }
            }
        }
        if dp[n - 1] == INF { -1 } else { dp[n - 1] } // @done
    }
}
