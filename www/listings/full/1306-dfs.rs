impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let seen = &mut vec![false; arr.len()];
        Self::go(&arr, seen, start) // @done
    }

    fn go(arr: &[i32], seen: &mut [bool], i: i32) -> bool { // @init
        let Some(&jump) = arr.get(i as usize) else { return false }; // @outside
        if seen[i as usize] { return false; } // @guard
        if jump == 0 { return true; } // @found
        seen[i as usize] = true; // @mark
        Self::go(arr, seen, i - jump) || Self::go(arr, seen, i + jump) // @call
    }
}
