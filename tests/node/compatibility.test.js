import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/support/shell.js";
import { digests } from "../support/digests.js";
import * as engine from "../support/site-wasm.js";

// The fixture was taken from a build of commit d93d271. Never write it again from a later one.
test("steps, variables, work, results and seeds are those of the first release", () => {
  const released = JSON.parse(readFileSync(inRoot("tests/fixtures/released.json"), "utf8"));
  assert.deepEqual(digests(engine), released);
});
