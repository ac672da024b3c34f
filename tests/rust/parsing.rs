use jump_game::parse;
use proptest::prelude::*;
use serde_json::Value;

use crate::arrays::{random, seeded};

/// A row has `nums` or a fragment of the `error`. With `note` the reader must be told something
/// (or these words), and with `quiet` nothing.
fn complaint(row: &Value) -> Option<String> {
    let text = row["text"].as_str().unwrap();
    let result = parse(text);
    let right = match &result {
        Ok(parsed) => {
            let noted = !parsed.notes.is_empty();
            row["nums"] == serde_json::json!(parsed.nums)
                && (row["note"] != true || noted)
                && row["note"].as_str().is_none_or(|part| parsed.notes.concat().contains(part))
                && (row["quiet"] != true || !noted)
        }
        Err(error) => row["error"].as_str().is_some_and(|part| error.to_string().contains(part)),
    };
    (!right).then(|| format!("{row} gave {result:?}"))
}

#[test]
fn pasted_text_is_read_or_refused_as_listed() {
    let rows = include_str!("../fixtures/inputs.jsonl").lines();
    let rows = rows.map(|line| serde_json::from_str(line).unwrap());
    let complaints: Vec<String> = rows.filter_map(|row| complaint(&row)).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn limits_are_exact() {
    let refusal = |text: &str| parse(text).unwrap_err().to_string();
    assert_eq!(parse(&"1\n".repeat(1_000_000)).unwrap().nums.len(), 1_000_000);
    assert!(refusal(&"1,".repeat(1_000_001)).contains("1,000,000"));
    assert!(refusal(&format!("[{}]", "1,".repeat(1_000_001))).contains("1,000,000"));
    assert!(refusal(&" ".repeat((16 << 20) + 1)).contains("16 MiB"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_separator_and_brackets_give_the_array_back(
        nums in random(12),
        separator in prop::sample::select(vec![",", ", ", " ", "\t", "\r\n", "，", ",\n"]),
        (open, close) in prop::sample::select(vec![("", ""), ("[", "]"), ("a = {", "};")]),
    ) {
        let values: Vec<String> = nums.iter().map(u32::to_string).collect();
        let text = format!("{open}{}{close}", values.join(separator));
        prop_assert_eq!(parse(&text).map(|parsed| parsed.nums), Ok(nums));
    }

    #[test]
    fn any_text_gives_cells_or_a_message(text in "([0-9]|[\\[\\](){},;*+=.e! \n\t#/'\"-]|nums|vec|sort|index|…|２){0,24}") {
        match parse(&text) {
            Ok(parsed) => prop_assert!(!parsed.nums.is_empty()),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
