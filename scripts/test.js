/** `npm test`: every test. Name suites to run only those, as in `npm test -- rust node`. */
import { readdirSync } from "node:fs";
import { buildAll } from "./build/all.js";
import { findChromium } from "./support/browsers.js";
import { WASM_TARGET, ensureWasmTestRunner } from "./support/setup.js";
import { fail, inRoot, output, run, runAside, runPackage, say } from "./support/shell.js";
import { findCompiler, findPython } from "./support/toolchains.js";

/** What the system must supply, and the command that installs it on each. */
const NEEDS = {
  chromium: [findChromium, "chromium", "brew install --cask google-chrome", "Google.Chrome"],
  python: [findPython, "python3", "brew install python", "Python.Python.3.13"],
  "a C++ compiler": [
    findCompiler,
    "g++",
    "xcode-select --install",
    "BrechtSanders.WinLibs.POSIX.UCRT",
  ],
  java: [
    () => output("javac", ["-version"]),
    "default-jdk-headless",
    "brew install --cask temurin",
    "Microsoft.OpenJDK.21",
  ],
  git: [() => output("git", ["--version"]), "git", "xcode-select --install", "Git.Git"],
};

/** @param {(keyof typeof NEEDS)[]} names */
function insistOn(names) {
  const missing = [...new Set(names)].flatMap((name) => {
    const [find, apt, mac, winget] = /** @type {[() => unknown, string, string, string]} */ (
      NEEDS[name]
    );
    const commands = { darwin: mac, win32: `winget install ${winget}` };
    const command = Reflect.get(commands, process.platform) ?? `sudo apt-get install ${apt}`;
    return find() === undefined ? [`  ${name}: ${command}`] : [];
  });
  if (missing.length > 0)
    fail(`The tests need programs that are not installed:\n${missing.join("\n")}`);
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(inRoot(folder)).filter((file) => file.endsWith(".test.js"));
  run(process.execPath, [
    "--test",
    "--test-reporter=spec",
    "--test-concurrency=1",
    ...files.map((file) => `${folder}/${file}`),
  ]);
}

/** @type {Record<string, {needs: (keyof typeof NEEDS)[], run: () => void}>} */
const SUITES = {
  rust: {
    needs: [],
    run() {
      run("cargo", ["test", "--locked", "--features", "site"]);
      run("cargo", ["test", "--locked", "--lib", "--target", WASM_TARGET], {
        CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: ensureWasmTestRunner(),
      });
    },
  },
  node: { needs: ["python", "a C++ compiler", "java"], run: () => nodeTests("tests/node") },
  engines: { needs: ["chromium"], run: () => nodeTests("tests/engines") },
  packages: { needs: ["chromium", "git"], run: () => nodeTests("tests/packages") },
  // Last, because it keeps two cores busy, and so leaves nothing for the patient suites.
  browser: {
    needs: ["chromium"],
    run: () => runPackage("@playwright/test", "playwright", ["test", "--config", "tests/browser"]),
  },
};

/** These have no time limits, so they can run while the browsers' suites wait for their pages. */
const PATIENT = ["rust", "node"];

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const suites = names.map(
  (name) =>
    SUITES[name] ??
    fail(`There is no suite “${name}”. Choose from ${Object.keys(SUITES).join(", ")}.`),
);
insistOn(suites.flatMap(({ needs }) => needs));
await buildAll();

const aside = names.filter((name) => PATIENT.includes(name));
const isMixed = aside.length > 0 && aside.length < names.length;
const script = [inRoot("scripts/test.js"), ...aside];
const finishAside = isMixed && runAside(process.execPath, script, inRoot("target/test.log"));
for (const name of names.filter((name) => !isMixed || !aside.includes(name))) {
  say(`Testing: ${name}`);
  SUITES[name].run();
}
if (finishAside) await finishAside();
