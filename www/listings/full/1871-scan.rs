#[allow(non_snake_case)]
impl Solution {
    pub fn can_reach(s: String, minJump: i32, maxJump: i32) -> bool {
        let (s, minJump, maxJump) = (s.as_bytes(), minJump as usize, maxJump as usize);
        let n = s.len();
        let mut reached = vec![false; n];
        reached[0] = true; // @init
        for i in 0..n {
            if !reached[i] { continue; } // @reached
            for j in i + minJump..n.min(i + maxJump + 1) { // @targets
                if s[j] == b'0' { // @test
                    reached[j] = true; // @mark
                }
            }
        }
        reached[n - 1] // @done
    }
}
