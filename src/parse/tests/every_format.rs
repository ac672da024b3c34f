//! Crosses each way of writing an input with every format in the catalogue.

use crate::parse::{Reading, read};
use crate::problems::PROBLEMS;
use crate::problems::format::{Format, Items};

/// An input of one format, which can be written in several ways.
struct Sample {
    format: &'static Format,
    nums: Vec<i32>,
    params: Vec<i32>,
}

impl Sample {
    /// The `other` one differs in its length and in every parameter.
    fn new(format: &'static Format, is_other: bool) -> Self {
        let mut nums = match format.items {
            Items::Pairs => vec![3, 5, 0, 2, 1, 4, 2, 6],
            Items::Bits => vec![0, 1, 1, 0, 1, 0],
            Items::Numbers => vec![3, if format.lowest < 0 { -2 } else { 2 }, 0, 1, 1, 4],
        };
        nums.truncate(nums.len() - 2 * usize::from(is_other));
        let params = (2 - i32::from(is_other)..).take(format.params.len()).collect();
        Self { format, nums, params }
    }

    fn items(&self, separator: &str) -> Vec<String> {
        let item = |numbers: &[i32]| Vec::from_iter(numbers.iter().map(i32::to_string));
        self.nums.chunks(self.format.width()).map(|numbers| item(numbers).join(separator)).collect()
    }

    fn list(&self) -> String {
        let items = self.items(",");
        match self.format.items {
            Items::Numbers => format!("[{}]", items.join(",")),
            Items::Pairs => format!("[[{}]]", items.join("],[")),
            Items::Bits => format!("\"{}\"", items.concat()),
        }
    }

    /// Each argument's name and value, in LeetCode's order.
    fn arguments(&self, array: String) -> Vec<(&str, String)> {
        let last_index =
            self.format.last_index.map(|name| (name, (self.nums.len() - 1).to_string()));
        let params = self.format.params.iter().zip(&self.params);
        let params = params.map(|(param, value)| (param.name, value.to_string()));
        last_index.into_iter().chain([(self.format.array, array)]).chain(params).collect()
    }

    /// Writes the input for each placeholder of the template. Those of the other sample end in 2.
    fn fill(&self, template: &str, suffix: &str) -> String {
        let write = |array: &str, pattern: &str, separator: &str| {
            let one =
                |(name, value): (&str, String)| pattern.replace("N", name).replace("V", &value);
            Vec::from_iter(self.arguments(array.into()).into_iter().map(one)).join(separator)
        };
        let list = self.list();
        let row = self.items(" ").join(if self.format.width() == 2 { "\n" } else { " " });
        let table = |label: fn(usize) -> String| {
            let items = self.items(",").into_iter().enumerate();
            let params = self.format.params.iter().zip(&self.params);
            let rows = items.map(|(at, item)| label(at) + &item);
            let params = params.map(|(param, value)| format!("{},{value}", param.name));
            Vec::from_iter(rows.chain(params)).join("\n")
        };
        let forms = [
            ("named", write(&list, "N = V", ", ")),
            ("statements", write(&list, "N = V", "\n")),
            ("fields", write(&list, "\"N\": V", ", ")),
            ("panel", write(&list, "N =\nV", "\n")),
            ("bold", write(&list, "- **N**: `V`", "\n")),
            ("arguments", write(&list, "V", ", ")),
            ("lines", write(&list, "V", "\n")),
            ("escaped", write(&list, "V", "\\n")),
            ("quotation", write(&list, "> V", "\n")),
            ("commented", write(&list, "V  # the value", "\n")),
            ("plain", write(&row, "V", "\n")),
            ("heading", write(&list, "N", "\t")),
            ("cells", write(&list, "V", "\t")),
            ("column", table(|_| String::new())),
            ("lettered", table(|at| format!("{},", char::from(b'A' + at as u8)))),
            ("labelled", table(|at| format!("Item {},", at + 1))),
            ("numbered", table(|at| format!("{at},"))),
        ];
        let fill = |text: String, (name, form): &(&str, String)| {
            text.replace(&format!("<{name}{suffix}>"), form)
        };
        forms.iter().fold(template.into(), fill)
    }

    fn reading_of(&self, template: &str) -> (String, Result<Reading, String>) {
        let text = Self::new(self.format, true).fill(&self.fill(template, ""), "2");
        let reading = read(&text, self.format).map_err(|error| error.to_string());
        (text, reading)
    }
}

fn samples() -> impl Iterator<Item = Sample> {
    PROBLEMS.iter().map(|problem| Sample::new(problem.format, false))
}

/// Fails with every text, of any format, whose reading is not right.
#[track_caller]
fn assert_all(templates: &[String], is_right: impl Fn(&Sample, &Result<Reading, String>) -> bool) {
    let mut wrong = Vec::new();
    for sample in samples() {
        for (text, reading) in templates.iter().map(|template| sample.reading_of(template)) {
            if !is_right(&sample, &reading) {
                wrong.push(format!("{}: {text:?} gave {reading:?}", sample.format.id));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn is_read(sample: &Sample, reading: &Result<Reading, String>) -> bool {
    let params = Vec::from_iter(sample.params.iter().copied().map(Some));
    reading.as_ref().is_ok_and(|reading| reading.nums == sample.nums && reading.params == params)
}

fn crossed(surroundings: &[&str], forms: &[&str]) -> Vec<String> {
    let around = |&text: &&str| {
        Vec::from_iter(forms.iter().map(|form| text.replace('@', &format!("<{form}"))))
    };
    surroundings.iter().flat_map(around).collect()
}

#[test]
fn every_form_is_read_in_every_surrounding() {
    let surroundings = [
        "@>",
        "\u{feff}@>\r\n\r\n",
        "Week 3 homework\n@>",
        "45. A numbered title\n\n@>",
        "[Test 1]\n@>",
        "Start 1\n@>",
        "Exported,2024\nname,value\n@>",
        "Exported (2024)\n\n@>\n\nThanks for looking",
        "# A heading 2\n\n@>",
        "// test 1\n@>",
        "/* from page 12 */\n@>",
        "```text\n@>\n```",
        "@>\n\nMine gives -1\nIt should give 2",
        "Input:\n@>\nOutput:\n2",
        "Input\n@>\nOutput\n3\nExpected\n2",
        "Sample Input 1\n@>\nSample Output 1\n2",
        "## Input\n\n@>\n\n## Output\n\n2",
        "A range such as [0, 7] is given.\n\n**Input:**\n@>\n**Output:** 2",
        "Example 1:\n\nInput:\n@>\nOutput: 2\nExplanation: the path is [0,1,4], or \"0110\".",
        "@>\nOutput: 2\nExplanation: take [[0,2],[1,5]].",
        "输入：\n@>\n输出：2",
    ];
    let forms = [
        "named",
        "statements",
        "panel",
        "bold",
        "arguments",
        "lines",
        "escaped",
        "quotation",
        "commented",
        "plain",
        "column",
        "lettered",
        "labelled",
        "numbered",
    ];
    assert_all(&crossed(&surroundings, &forms), is_read);
}

#[test]
fn code_and_sentences_around_an_input_are_skipped() {
    let templates = [
        "Input: <named> Output: 2",
        "Input: <plain>\nOutput: 2\nExplanation: the path is [0,1,4]",
        "**Input:** <named>\n**Output:** 2",
        "> **Input:** `<named>`",
        "It fails on <named> for some reason.",
        "// Input: <named>\n// Output: 2",
        "# <named2>\n<named>",
        "<statements>\nprint(solve(data))",
        "{<fields>}",
        "{\"expected\": 2, <fields>, \"name\": \"case 1\"}",
        "solve(<named>)",
        "assert fewest(<arguments>) == 2",
        "assertEquals(2, solution.solve(<arguments>));",
        "expect(solve(<arguments>)).toBe(2);",
        "self.assertEqual(Solution().solve(<arguments>), 2)",
        "(<arguments>, 2),",
        "<heading>\n<cells>",
    ];
    assert_all(&templates.map(String::from), is_read);
}

#[test]
fn of_several_examples_the_first_is_read_with_a_note() {
    let mut templates =
        crossed(&["@>\n@2>", "@>\n\n@2>"], &["named", "statements", "lines", "arguments"]);
    templates.extend(crossed(&["assert f(@>)\nassert f(@2>)"], &["named", "arguments"]));
    let examples = "Example 1:\nInput: @>\nOutput: 2\n\nExample 2:\nInput: @2>\nOutput: 1";
    templates.extend(crossed(&[examples], &["named", "plain"]));
    templates.extend(crossed(&["1. @>\n2. @2>"], &["named", "arguments"]));
    templates.push("<heading>\n<cells>\n<cells2>".into());
    assert_all(&templates, |sample, reading| {
        is_read(sample, reading)
            && reading.iter().any(|reading| reading.notes.concat().contains("more than one"))
    });
}

#[test]
fn what_changes_or_breaks_an_array_is_refused() {
    for sample in samples() {
        let (list, items) = (sample.list(), sample.items(","));
        let (name, row) = (sample.format.array, items.join(","));
        for (text, cause) in [
            (format!("{name} = sorted({list})"), "sorted"),
            (format!("{name} = {list}[::-1]"), "code"),
            (format!("{name} = {list} * m"), "code"),
            (format!("{name} = -[{row}]"), "code"),
            (format!("{name} = [{row}"), "never closed"),
            (format!("{name} = [{row},...]"), "left out"),
            (format!("{name} = [{row},x,1]"), "“x”"),
            (format!("{name} = [{row},0.5,1]"), "whole number"),
            (format!("{name} = {list} * 10**7"), "limit"),
            (format!("{row},,\n{row},1,0"), "line"),
            (format!("{}\n(1)\n{}", items[0], items[1]), "negative"),
        ] {
            let refusal = read(&text, sample.format).expect_err(&text).to_string();
            assert!(refusal.contains(cause), "{text}: {refusal}");
        }
    }
}

/// Calls `check` with each parameter's name, and a way to read it when it is written otherwise.
fn for_each_parameter(check: impl Fn(&str, &dyn Fn(&str, bool) -> Result<Option<i32>, String>)) {
    for sample in samples() {
        for (at, param) in sample.format.params.iter().enumerate() {
            let value = sample.params[at];
            check(param.name, &|written, has_name| {
                let text = if has_name {
                    sample
                        .fill("<named>", "")
                        .replace(&format!("{} = {value}", param.name), written)
                } else {
                    sample
                        .fill("<lines>", "")
                        .replace(&format!("\n{value}"), &format!("\n{written}"))
                };
                read(&text, sample.format)
                    .map(|reading| reading.params[at])
                    .map_err(|error| error.to_string())
            });
        }
    }
}

#[test]
fn a_parameter_is_read_whole_or_refused() {
    for_each_parameter(|name, read| {
        for (written, value) in
            [("10**2", 100), ("1e2", 100), ("1_0", 10), ("5 * 2**3", 40), ("7.0", 7)]
        {
            assert_eq!(read(&format!("{name} = {written}"), true), Ok(Some(value)), "{written}");
            assert_eq!(read(written, false), Ok(Some(value)), "{name}: {written}");
        }
        for written in [
            "1 << 4", "3 - 1", "3 + 1", "3 – 1", "n - 1", "8 / n", "8 // 2", "2 * n", "2.5",
            "10^2", "10**50", "(3)",
        ] {
            for refusal in [read(&format!("{name} = {written}"), true), read(written, false)] {
                let refusal = refusal.expect_err(written);
                assert!(refusal.contains(written), "{name}: {refusal}");
            }
        }
        for written in ["10,000", "10 000", "2,5"] {
            assert!(read(&format!("{name} = {written}"), true).unwrap_err().contains(written));
        }
    });
}

#[test]
fn a_refusal_names_a_parameter_that_is_misspelt_or_has_two_values() {
    for_each_parameter(|name, read| {
        let misspelt = format!("{name}{}", name.chars().last().unwrap());
        let refusal = read(&format!("{misspelt} = 5"), true).unwrap_err();
        assert!(refusal.contains(&misspelt) && refusal.contains("Did you mean"), "{refusal}");
        assert!(
            read(&format!("{name} = 5, {name} = 6"), true).unwrap_err().contains("given twice")
        );
        assert!(read(&format!("{name} = 5; {name} += 1"), true).unwrap_err().contains("changed"));
        assert_eq!(read(&format!("{name} = 5, {name} = 5"), true), Ok(Some(5)));
    });
}

#[test]
fn a_string_of_bits_is_not_taken_for_one_cell() {
    for problem in PROBLEMS.iter().filter(|problem| problem.format.items == Items::Numbers) {
        for text in ["0110100010", "\"011\""] {
            let error = read(text, problem.format).expect_err(text).to_string();
            assert!(error.contains("string of 0s and 1s"), "{error}");
        }
    }
}
