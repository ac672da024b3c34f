use crate::problems::input::Input;
use crate::problems::shared::intervals::tests::Covering;
use crate::problems::tests::events;

pub struct Rules;

impl Covering for Rules {
    fn intervals(input: &Input) -> (Vec<(i32, i32)>, i32) {
        let watered = (0..).zip(&input.nums).map(|(tap, range)| (tap - range, tap + range));
        (watered.collect(), input.nums.len() as i32 - 1)
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1326-dp", &[1, 1, 0], &[]), "improve no-better improve skip");
    assert_eq!(events("1326-levels", &[1, 0, 0], &[]), "fold fold fold extend close-level keep");
}
