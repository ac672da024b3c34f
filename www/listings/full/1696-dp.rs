impl Solution {
    pub fn max_result(nums: Vec<i32>, k: i32) -> i32 {
        let n = nums.len();
        let mut dp = vec![i32::MIN; n];
        dp[0] = nums[0]; // @init
        for i in 1..n { // @rows
            for j in i.saturating_sub(k as usize)..i { // @pairs
                dp[i] = dp[i].max(dp[j] + nums[i]); // @relax
            }
        }
        dp[n - 1] // @done
    }
}
