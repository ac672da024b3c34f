impl Solution {
    pub fn video_stitching(clips: Vec<Vec<i32>>, time: i32) -> i32 {
        let (time, inf) = (time as usize, clips.len() as i32 + 1);
        let mut dp = vec![inf; time + 1]; // @init
        dp[0] = 0;
        for i in 1..=time { // @rows
            for k in 0..clips.len() { // @each
                let (start, end) = (clips[k][0] as usize, clips[k][1] as usize);
                if start < i && i <= end { // @test
                    dp[i] = dp[i].min(dp[start] + 1); // @relax
                }
            }
        }
        if dp[time] < inf { dp[time] } else { -1 } // @done
    }
}
