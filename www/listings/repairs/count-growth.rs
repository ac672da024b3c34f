impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let (mut jumps, mut farthest) = (0, 0);
        let mut end = 0;
        for i in 0..n {
            if end >= n - 1 {
                break;
            }
            if i + nums[i] as usize > farthest {
                farthest = i + nums[i] as usize;
            }
            if i == end {
                jumps += 1;
                end = farthest;
            }
        }
        jumps
    }
}
