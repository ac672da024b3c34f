impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        Self::go(&arr, start) // @done
    }

    fn go(arr: &[i32], i: i32) -> bool { // @init
        let Some(&jump) = arr.get(i as usize) else { return false }; // @outside
        if jump == 0 { return true; } // @found
        Self::go(arr, i - jump) || Self::go(arr, i + jump) // @call @fault
    }
}
