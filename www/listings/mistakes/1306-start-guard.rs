impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        Self::go(&arr, start, start, 0) // @done
    }

    fn go(arr: &[i32], start: i32, i: i32, steps: usize) -> bool { // @init
        let Some(&jump) = arr.get(i as usize) else { return false }; // @outside
        if i == start && steps > 0 { return false; } // @guard @fault
        if jump == 0 { return true; } // @found
        Self::go(arr, start, i - jump, steps + 1) // @call
            || Self::go(arr, start, i + jump, steps + 1)
    }
}
