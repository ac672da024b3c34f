#[allow(non_snake_case, unused_assignments)]
impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut jumps = 0;
        let (mut currentEnd, mut farthest) = (0, 0);
        for i in 0..n - 1 {
            farthest = farthest.max(i + nums[i] as usize);
            if i == currentEnd {
                jumps += 1;
                currentEnd = farthest;
            }
        }
        jumps
    }
}
