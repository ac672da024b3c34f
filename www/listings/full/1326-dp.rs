impl Solution {
    pub fn min_taps(n: i32, ranges: Vec<i32>) -> i32 {
        let (n, inf) = (n as usize, n + 2);
        let mut dp = vec![inf; n + 1]; // @init
        dp[0] = 0;
        for k in 0..=n { // @each
            let range = ranges[k] as usize;
            let (start, end) = (k.saturating_sub(range), n.min(k + range));
            for j in start + 1..=end { // @points
                dp[j] = dp[j].min(dp[start] + 1); // @relax
            }
        }
        if dp[n] < inf { dp[n] } else { -1 } // @done
    }
}
