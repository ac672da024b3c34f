impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        Self::go(&arr, start, 0) // @done
    }

    fn go(arr: &[i32], i: i32, steps: usize) -> bool { // @init
        let Some(&jump) = arr.get(i as usize) else { return false }; // @outside
        if steps == arr.len() { return false; } // @guard @fault
        if jump == 0 { return true; } // @found
        Self::go(arr, i - jump, steps + 1) // @call
            || Self::go(arr, i + jump, steps + 1)
    }
}
