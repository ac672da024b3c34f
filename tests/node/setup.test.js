import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import semver from "semver";
import { NODE_VERSIONS, acceptsNode } from "../../scripts/support/setup.js";
import { inRoot } from "../../scripts/support/shell.js";

test("the build accepts exactly the Node versions that the locked packages do", () => {
  const { packages } = JSON.parse(readFileSync(inRoot("package-lock.json"), "utf8"));
  const ranges = Object.entries(packages).flatMap(([name, { engines, optional }]) =>
    name && !optional && engines?.node ? [engines.node] : [],
  );
  for (let major = 18; major <= 30; major++) {
    for (let minor = 0; minor <= 25; minor++) {
      const version = `${major}.${minor}.0`;
      const supported = ranges.every((range) => semver.satisfies(version, range));
      assert.equal(acceptsNode(version), supported, version);
      assert.equal(semver.satisfies(version, NODE_VERSIONS), supported, version);
    }
  }
});
