#[allow(non_snake_case)]
impl Solution {
    pub fn can_reach(s: String, minJump: i32, maxJump: i32) -> bool {
        let (s, minJump, maxJump) = (s.as_bytes(), minJump as usize, maxJump as usize);
        let n = s.len();
        let mut farthest = 0; // @init
        for i in 1..n {
            if s[i] == b'0' && minJump <= i && i <= farthest + maxJump { // @fault
                farthest = i;
            }
        }
        farthest == n - 1 // @done
    }
}
