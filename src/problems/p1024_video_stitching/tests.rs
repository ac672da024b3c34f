use crate::problems::input::Input;
use crate::problems::shared::intervals::tests::Covering;
use crate::problems::tests::events;

pub struct Rules;

impl Covering for Rules {
    fn intervals(input: &Input) -> (Vec<(i32, i32)>, i32) {
        (input.nums.chunks(2).map(|clip| (clip[0], clip[1])).collect(), input.params[0])
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1024-dp", &[1, 2, 0, 1], &[2]), "skip improve improve skip");
    assert_eq!(events("1024-late-start", &[1, 2], &[2]), "read fault read");
    assert_eq!(
        events("1024-levels", &[1, 3, 0, 2], &[3]),
        "fold fold extend close-level extend keep close-level"
    );
}
