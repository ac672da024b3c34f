const INF: i32 = 1_000_000_000;

fn go(nums: &[i32], memo: &mut [Option<i32>], i: usize) -> i32 { // @call
    let n = nums.len();
    if i == n - 1 { return 0; } // @base
    if let Some(known) = memo[i] { return known; } // @hit
    let mut best = INF;
    for j in i + 1..n.min(i + nums[i] as usize + 1) { // @targets
        best = best.min(1 + go(nums, memo, j)); // @relax
    }
    memo[i] = Some(best); // @store
    best
}

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let mut memo = vec![None; nums.len()]; // @init
        let jumps = go(&nums, &mut memo, 0);
        if jumps == INF { -1 } else { jumps } // @done
    }
}
