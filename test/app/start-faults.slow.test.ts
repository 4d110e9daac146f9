import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { freePort } from "../support/port.ts";
import { createRealWorld, expectStop } from "../support/world.ts";

describe("it stops with the cause and the remedy", () => {
  test.each([
    ["no token", { DISCORD_TOKEN: " " }, /DISCORD_TOKEN is not set.*\n.*\.env/],
    ["a rejected token", { DISCORD_TOKEN: "hunter2" }, /rejected DISCORD_TOKEN.*\n.*Reset Token/],
    ["an id for a token", { DISCORD_TOKEN: "100000000000000001" }, /an id, not a token/],
    ["a token in curly quotes", { DISCORD_TOKEN: "“hunter2”" }, /quotation mark/],
    ["another database", { DATABASE_URL: "mysql://me:hunter2@127.0.0.1/pips" }, /DATABASE_URL.*\n.*sqlite:\/\/PATH/],
    ["a database in memory", { DATABASE_URL: "sqlite://:memory:" }, /DATABASE_URL/],
    [
      "an unwritable folder",
      { DATABASE_URL: "sqlite://a-file/pips.sqlite" },
      /Cannot open or write to .*a-file.*\n.*access/,
    ],
    ["a folder as the file", { DATABASE_URL: "sqlite://a-folder" }, /Cannot open or write to .*a-folder/],
    ["a bad API address", { DISCORD_API_URL: "ftp://127.0.0.1" }, /DISCORD_API_URL is not/],
  ])("%s", async (_, settings, words) => {
    const world = await createRealWorld(settings);
    writeFileSync(join(world.folder, "a-file"), "");
    mkdirSync(join(world.folder, "a-folder"));
    const run = world.run();
    await expectStop(run, words);
    expect(run.output).not.toMatch(/hunter2|stand-in\./);
  });

  test("Discord refuses the connection", async () => {
    const world = await createRealWorld({ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` });
    await expectStop(world.run(), /Could not reach Discord at 127\.0\.0\.1.*ECONNREFUSED/);
  });

  test("Discord's gateway never lets it in", async () => {
    const world = await createRealWorld();
    world.discord.gateway.refuseWith = 4000;
    await expectStop(world.run(), /to join its gateway \(no answer/);
  });

  test("Discord refuses the commands", async () => {
    const world = await createRealWorld();
    world.discord.rest.faults.push({ match: /^PUT/, status: 403, code: 50001, times: 1 });
    await expectStop(world.run(), /did not let Pips register commands .*50001/);
  });

  test("the gateway rejects the token", async () => {
    const world = await createRealWorld();
    world.discord.gateway.refuseWith = 4004;
    await expectStop(world.run(), /rejected DISCORD_TOKEN/);
  });

  test.each([["serve"], ["--colour"], ["demo", "--port", "high"]])("pips %s", async (...args) => {
    await expectStop((await createRealWorld()).run(args), /--help|0 to 65535/);
  });
});

test("--help and --version need no settings", async () => {
  const world = await createRealWorld({ DISCORD_TOKEN: "" });
  const [help, version] = [world.run(["--help"]), world.run(["--version"])];
  expect(await Promise.all([help.exited, version.exited])).toEqual([0, 0]);
  expect(help.output).toContain("pips demo");
  expect(version.output.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});
