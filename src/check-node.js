// Runs before anything else, even the build. So it is JavaScript, with no import and no recent syntax.
const [major, minor] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Pips needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  console.error('Install a newer one from https://nodejs.org, then run "npm install" again.');
  process.exit(1);
}
