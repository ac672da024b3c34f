#[allow(non_snake_case)]
impl Solution {
    pub fn min_taps(n: i32, ranges: Vec<i32>) -> i32 {
        let mut reach = vec![0; n as usize + 1]; // @init
        for k in 0..n + 1 { // @each
            let range = ranges[k as usize];
            let (start, end) = (0.max(k - range), k + range); // @span
            if start < n { // @useful
                let slot = &mut reach[start as usize];
                *slot = (end - start).max(*slot); // @fold
            }
        }
        let first = (0..n).find(|&i| reach[i as usize] > 0).unwrap_or(n); // @fault
        let (mut count, mut currentEnd, mut farthest) = (0, first, first);
        for i in first..n { // @points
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
