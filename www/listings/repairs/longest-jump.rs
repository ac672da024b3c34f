impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let (mut i, mut jumps) = (0, 0);
        while i < n - 1 {
            if nums[i] == 0 {
                return -1;
            }
            if i + nums[i] as usize >= n - 1 {
                i = n - 1;
            } else {
                let mut best = i + 1;
                for j in i + 1..=i + nums[i] as usize {
                    if j + nums[j] as usize > best + nums[best] as usize {
                        best = j;
                    }
                }
                i = best;
            }
            jumps += 1;
        }
        jumps
    }
}
