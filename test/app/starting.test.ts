import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadEnvironment, readSettings } from "../../src/app/settings.ts";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { freePort } from "../support/port.ts";
import { scratchFolder } from "../support/process.ts";
import { createWorld, expectStop, startWorld } from "../support/world.ts";

test("it says where the pots are, when the file is new, and how to invite it", async () => {
  const world = await startWorld();
  expect(world.bot.output).toContain(`Made a new, empty database: ${world.file}`);
  expect(world.bot.output).toContain(
    "client_id=100000000000000001&scope=bot+applications.commands&permissions=309237697536",
  );
  expect(statSync(world.file).mode & 0o077).toBe(0);
  const { output } = await world.restart();
  expect(output).toContain(`Pots are kept in ${world.file}`);
  expect(output).not.toContain("Made a new");
});

test("commands are registered only when they changed, and an entry point is kept", async () => {
  const world = await startWorld();
  const puts = () => world.calls.filter(({ method }) => method === "PUT").length;
  await world.restart();
  expect(puts()).toBe(1);
  expect(world.discord.commands.find(({ name }) => name === "pots")).toMatchObject({
    contexts: [0],
    default_member_permissions: String(1n << 40n),
  });

  world.discord.commands[0].options[1].options[0].max_length = 5;
  world.discord.commands.push({ name: "launch", description: "Launch", type: 4 });
  await world.restart();
  expect(puts()).toBe(2);
  expect(world.discord.commands.map(({ name }) => name)).toContain("launch");
});

test("every description is registered in every language, and again when a translation differs", async () => {
  const world = await startWorld();
  const puts = () => world.calls.filter(({ method }) => method === "PUT").length;
  const withOptions = (part) => [part, ...(part.options ?? []).flatMap(withOptions)];
  const parts = () => world.discord.commands.flatMap(withOptions);
  for (const { description_localizations, name_localizations } of parts()) {
    expect(Object.keys(description_localizations)).toEqual(EVERY_SAY.slice(1).map(({ locale }) => locale));
    expect(name_localizations).toBeUndefined();
  }

  const amount = () => parts().find(({ name }) => name === "amount").description_localizations;
  const wanted = { ...amount() };
  amount().fr = "Une ancienne traduction";
  await world.restart();
  expect([puts(), amount()]).toEqual([2, wanted]);
  amount().de = "Eine entfernte Sprache";
  await world.restart();
  expect([puts(), amount()]).toEqual([3, wanted]);

  const hard = () =>
    parts()
      .find(({ name }) => name === "level")
      .choices.at(-1);
  delete hard().name_localizations;
  await world.restart();
  expect(hard()).toMatchObject({ value: "hard", name_localizations: { fr: "difficile" } });
});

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
    const world = await createWorld(settings);
    writeFileSync(join(world.folder, "a-file"), "");
    mkdirSync(join(world.folder, "a-folder"));
    const run = world.run();
    await expectStop(run, words);
    expect(run.output).not.toMatch(/hunter2|stand-in\./);
  });

  test("Discord refuses the connection", async () => {
    const world = await createWorld({ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` });
    await expectStop(world.run(), /Could not reach Discord at 127\.0\.0\.1.*ECONNREFUSED/);
  });

  test("Discord's gateway never lets it in", async () => {
    const world = await createWorld();
    world.discord.gateway.refuseWith = 4000;
    await expectStop(world.run(), /to join its gateway \(no answer/);
  });

  test("Discord refuses the commands", async () => {
    const world = await createWorld();
    world.discord.rest.faults.push({ match: /^PUT/, status: 403, code: 50001, times: 1 });
    await expectStop(world.run(), /did not let Pips register commands .*50001/);
  });

  test("the gateway rejects the token", async () => {
    const world = await createWorld();
    world.discord.gateway.refuseWith = 4004;
    await expectStop(world.run(), /rejected DISCORD_TOKEN/);
  });

  test.each([["serve"], ["--colour"], ["demo", "--port", "high"]])("pips %s", async (...args) => {
    await expectStop((await createWorld()).run(args), /--help|0 to 65535/);
  });
});

test("--help and --version need no settings", async () => {
  const world = await createWorld({ DISCORD_TOKEN: "" });
  const [help, version] = [world.run(["--help"]), world.run(["--version"])];
  expect(await Promise.all([help.exited, version.exited])).toEqual([0, 0]);
  expect(help.output).toContain("pips demo");
  expect(version.output.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

const windowsText = "\ufeffDISCORD_TOKEN=abc.def\r\nDATABASE_URL=sqlite://pots.sqlite\r\n";
test.each([
  ["Notepad's UTF-8", Buffer.from(windowsText)],
  ["PowerShell's UTF-16", Buffer.from(windowsText, "utf16le")],
  [
    "loose typing",
    Buffer.from('discord_token = "Bot abc.def" \n DATABASE_URL= SQLite://pots.sqlite \nDISCORD_API_URL='),
  ],
])(".env in %s", (_, bytes) => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, bytes);
  expect(readSettings(loadEnvironment(file, {}))).toMatchObject({
    token: "abc.def",
    database: { path: join(process.cwd(), "pots.sqlite") },
    apiUrl: "https://discord.com/api",
  });
  expect(readSettings(loadEnvironment(file, { DISCORD_TOKEN: "xyz" })).token).toBe("xyz");
});
