use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::convert::Thrown;
use super::input::parse;
use super::solving::{CopyPath, Recorder, Trace, solve};

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn field(value: &JsValue, name: &str) -> JsValue {
    Reflect::get(value, &name.into()).unwrap()
}

fn copy_path() -> CopyPath {
    field(&field(&js_sys::global(), "Array"), "from").unchecked_into()
}

fn message<T>(result: Thrown<T>) -> String {
    result.err().unwrap().dyn_into::<js_sys::Error>().unwrap().message().into()
}

#[wasm_bindgen_test]
fn unreachable_crosses_as_null_and_never_as_zero() {
    let stuck = solve("bfs", vec![0, 1], vec![], Some(copy_path())).unwrap();
    assert_eq!(json(&stuck), r#"{"answer":null,"path":null,"furthest":0}"#);
    assert_eq!(field(&solve("bfs", vec![0], vec![], None).unwrap(), "answer"), 0);
}

#[wasm_bindgen_test]
fn a_path_crosses_only_when_asked_for() {
    let path =
        |copy| json(&field(&solve("bfs", vec![2, 3, 1, 1, 4], vec![], copy).unwrap(), "path"));
    assert_eq!(path(Some(copy_path())), "[0,1,4]");
    assert_eq!(path(None), "null");
}

#[wasm_bindgen_test]
fn vars_cross_as_a_plain_object_with_null_for_unset() {
    let run = Recorder::new("greedy", vec![2, 2147483647, 0], vec![]).unwrap().finish();
    let vars = |step| json(&field(&run.frame(step, None, None).unwrap(), "vars"));
    assert_eq!(vars(0), r#"{"i":null,"longest":0}"#);
    assert_eq!(vars(2), r#"{"i":1,"longest":2147483648}"#);
}

#[wasm_bindgen_test]
fn only_the_window_crosses() {
    let run = Recorder::new("bfs", vec![1; 100_000], vec![]).unwrap().finish();
    for (step, first) in [(100_000, None), (100_000, Some(0)), (run.length() - 1, Some(usize::MAX))]
    {
        assert!(json(&run.frame(step, Some(20), first).unwrap()).len() < 8000);
    }
    assert!(json(&run.overview(100_000, 150).unwrap()).len() < 500);
}

#[wasm_bindgen_test]
fn recording_in_slices_gives_the_same_run() {
    let mut sliced = Recorder::new("dp", vec![2; 1000], vec![]).unwrap();
    assert!(!sliced.advance(0.0));
    assert!(sliced.progress() > 0.0 && sliced.progress() < 1.0);
    while !sliced.advance(0.0) {}
    let whole = Recorder::new("dp", vec![2; 1000], vec![]).unwrap().finish();
    let frame = |run: &Trace| json(&run.frame(400_000, None, None).unwrap());
    assert_eq!(frame(&sliced.finish()), frame(&whole));
}

#[wasm_bindgen_test]
fn refusals_are_errors_that_name_the_cause() {
    assert!(message(parse("2, x")).contains("“x” at line 1, column 4"));
    assert!(message(solve("dfs", vec![1], vec![], None)).contains("“dfs”"));
    assert!(message(Recorder::new("dp", vec![1; 30_001], vec![])).contains("30,000"));
    let run = Recorder::new("bfs", vec![0], vec![]).unwrap().finish();
    assert!(message(run.frame(2, None, None)).contains("from 0 to 1"));
}
