#!/usr/bin/env node
// An old Node must be able to run this file, so it has no static import, no top-level await and no recent syntax.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Pips needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  console.error('Install a newer one from https://nodejs.org, then run "npm install" again.');
  process.exit(1);
}

void import("./main.ts");
