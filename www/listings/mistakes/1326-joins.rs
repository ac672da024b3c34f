#[allow(non_snake_case)]
impl Solution {
    pub fn min_taps(n: i32, ranges: Vec<i32>) -> i32 {
        let mut reach = vec![0; n as usize + 1]; // @init
        for k in 0..n + 1 { // @each
            let range = ranges[k as usize];
            let (start, end) = (0.max(k - range - 1), k + range); // @span @fault
            if start < n { // @useful
                let slot = &mut reach[start as usize];
                *slot = (end - start).max(*slot); // @fold
            }
        }
        let (mut count, mut currentEnd, mut farthest) = (0, 0, 0);
        for i in 0..n { // @points
            farthest = farthest.max(i + reach[i as usize]); // @stretch
            if i == currentEnd { // @edge
                if farthest == i { return -1; } // @fail
                count += 1; // @close
                currentEnd = farthest; // @advance
            }
        }
        count // @done
    }
}
