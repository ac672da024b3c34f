/**
 * For each language, builds one program from all its listings, with only what LeetCode puts around
 * them. Each line that it reads has a listing's place, two parameters and an array. It prints the answer.
 */
import path from "node:path";
import { PriorityQueue } from "@datastructures-js/priority-queue";
import { findCompiler, findPython } from "../../scripts/support/toolchains.js";
import { runIn, scratch } from "../support/scratch.js";

const each = (listings, write) => listings.map(write).join("\n");

/** A call's arguments, from the language's code for the array in each form, and for its last index. */
function argumentsOf({ format: { items, lastIndex, params } }, code) {
  const after = params.map((_, at) => `line[${at + 1}]`);
  return [...(lastIndex ? [code.last] : []), code[items], ...after].join(", ");
}

export const RUNNERS = {
  python(listings, input) {
    const forms = {
      numbers: "nums",
      pairs: "[nums[at : at + 2] for at in range(0, len(nums), 2)]",
      bits: '"".join(map(str, nums))',
      last: "len(nums) - 1",
    };
    const define = ({ code, problem }) =>
      `${code}\ncalls.append(lambda line, nums, of=Solution: of().${problem.judging.entry}(${argumentsOf(problem, forms)}))`;
    const main = `import sys
calls = []
${each(listings, define)}
for text in sys.stdin:
    line = list(map(int, text.split()))
    print(str(calls[line[0]](line, line[3:])).lower())`;
    return runIn(scratch({ "main.py": main }), findPython(), ["main.py"], { input });
  },

  javascript(listings, input) {
    const forms = {
      numbers: "nums",
      pairs: "nums.flatMap((start, at) => (at % 2 ? [] : [[start, nums[at + 1]]]))",
      bits: 'nums.join("")',
      last: "nums.length - 1",
    };
    const calls = listings.map(
      ({ code, problem }) =>
        new Function(
          "PriorityQueue",
          "line",
          "nums",
          `${code}\nreturn ${problem.judging.entry}(${argumentsOf(problem, forms)})`,
        ),
    );
    const lines = input
      .trim()
      .split("\n")
      .map((text) => text.split(" ").map(Number));
    return lines.map((line) => calls[line[0]](PriorityQueue, line, line.slice(3))).join("\n");
  },

  cpp(listings, input) {
    const headers = "algorithm climits deque iostream queue sstream unordered_map vector".split(
      " ",
    );
    const forms = { numbers: "nums", pairs: "pairs", bits: "bits", last: "nums.size() - 1" };
    const call = ({ problem }, index) =>
      `if (line[0] == ${index}) cout << s${index}::Solution().${problem.judging.entry}(${argumentsOf(problem, forms)});`;
    const folder = scratch({
      "main.cpp": `${each(headers, (name) => `#include <${name}>`)}
using namespace std;
${each(listings, ({ code }, index) => `namespace s${index} {\n${code}\n}`)}
int main() {
  cout << boolalpha;
  for (string text; getline(cin, text); cout << '\\n') {
    istringstream words(text);
    vector<int> line;
    for (int value; words >> value;) line.push_back(value);
    vector<int> nums(line.begin() + 3, line.end());
    vector<vector<int>> pairs;
    string bits;
    for (size_t at = 0; at + 1 < nums.size(); at += 2) pairs.push_back({nums[at], nums[at + 1]});
    for (int bit : nums) bits += bit ? '1' : '0';
    ${each(listings, call)}
  }
}`,
    });
    runIn(folder, findCompiler(), [
      "-std=c++17",
      "-Wall",
      "-Werror",
      "-ftrapv",
      "main.cpp",
      "-o",
      "main",
    ]);
    return runIn(folder, path.join(folder, "main"), [], { input });
  },

  java(listings, input) {
    const forms = { numbers: "nums", pairs: "pairs", bits: "bits", last: "nums.length - 1" };
    const renamed = ({ code }, index) => code.replace("class Solution", `class Solution${index}`);
    const call = ({ problem }, index) =>
      `if (line[0] == ${index}) out.println(new Solution${index}().${problem.judging.entry}(${argumentsOf(problem, forms)}));`;
    const folder = scratch({
      "Main.java": `import java.util.*;
${each(listings, renamed)}
public class Main {
  public static void main(String[] args) {
    var out = new java.io.PrintWriter(System.out);
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
      int[] line = Arrays.stream(lines.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
      int[] nums = Arrays.copyOfRange(line, 3, line.length);
      int[][] pairs = new int[nums.length / 2][];
      Arrays.setAll(pairs, at -> Arrays.copyOfRange(nums, 2 * at, 2 * at + 2));
      String bits = Arrays.toString(nums).replaceAll("[^01]", "");
      ${each(listings, call)}
    }
    out.flush();
  }
}`,
    });
    // Both end before the JVM's slower compiler would pay off.
    const quickly = "-XX:TieredStopAtLevel=1";
    runIn(folder, "javac", [`-J${quickly}`, "Main.java"]);
    return runIn(folder, "java", [quickly, "-cp", ".", "Main"], { input });
  },

  rust(listings, input) {
    const forms = {
      numbers: "nums.to_vec()",
      pairs: "nums.chunks(2).map(Vec::from).collect()",
      bits: "nums.iter().map(i32::to_string).collect()",
      last: "nums.len() as i32 - 1",
    };
    const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const call = ({ problem }, index) =>
      `if line[0] == ${index} { println!("{}", s${index}::Solution::${snakeCase(problem.judging.entry)}(${argumentsOf(problem, forms)})); }`;
    const folder = scratch({
      "main.rs": `${each(listings, ({ code }, index) => `mod s${index} {\npub struct Solution;\n${code}\n}`)}
fn main() {
    for text in std::io::stdin().lines() {
        let line: Vec<i32> = text.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        let nums = &line[3..];
        ${each(listings, call)}
    }
}`,
    });
    runIn(folder, "rustc", ["--edition", "2021", "--deny", "warnings", "main.rs"]);
    return runIn(folder, path.join(folder, "main"), [], { input });
  },
};
