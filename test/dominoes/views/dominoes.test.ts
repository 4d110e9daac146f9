import assert from "node:assert/strict";
import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { checkMessage } from "../../../demo/stand-in/limits.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves, viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { act } from "../../../src/features/dominoes/rules/table/act.ts";
import { openTable } from "../../../src/features/dominoes/rules/table/seating.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { careerView, ladderView } from "../../../src/features/dominoes/views/careers.ts";
import { handView } from "../../../src/features/dominoes/views/hand.ts";
import { invitationView } from "../../../src/features/dominoes/views/lobby.ts";
import { moveRows } from "../../../src/features/dominoes/views/move-buttons.ts";
import { leftView } from "../../../src/features/dominoes/views/notices.ts";
import { liveScreen } from "../../../src/features/dominoes/views/screen.ts";
import { tableView } from "../../../src/features/dominoes/views/table-message.ts";
import { turnView } from "../../../src/features/dominoes/views/turn.ts";
import { verdictView } from "../../../src/features/dominoes/views/verify.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { payloadOf } from "../../../src/platform/discord/messages/payload.ts";
import { EVERY_SAY } from "../../../src/platform/languages/index.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { ALL_RULES, playOut, position, rulesOf, tiles } from "../../support/matches.ts";
import { screensOf, tableOf } from "../../support/scenes.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di"];
const [ana, bo, cy] = NAMES.map((name, seat) => ({ id: String(seat), name }));
const MOMENT = { now: 0, random: seeded(1) };

const at = (start, names = NAMES) => tableOf(start, names);
const after = (table, kind, by, more = {}) => act(table, { kind, by, ...more }, MOMENT).table;
const computerMoves = (table) =>
  after(table, "computer-move", undefined, { move: legalMoves(positionOf(table.match))[0] });
const handOf = (table, { id }) => handView(english, "t", viewOfTable(table, id));
const publicOf = (table) => tableView(english, "t", viewOfTable(table));
const fieldsOf = ({ embed }) => Object.fromEntries(embed.fields.map(({ name, value }) => [name, value]));
const buttonsOf = ({ rows }, part = "label") => rows.flatMap((row) => row.components.map(({ data }) => data[part]));
const withSeat = (table, seat, change) => ({
  ...table,
  seats: table.seats.with(seat, { ...table.seats[seat], ...change }),
});
const AWAY = { missedTurns: 2, forfeitOrder: 1 };

/** Ana has led, Bo has passed on ones and twos, Cy has played, and it is Ana's turn again. */
const passed = () => playOut(position(rulesOf("block", 3), ["1-2 3-4 0-0", "5-5 6-6", "2-3 0-6"]), "1-2", "2-3");
const matchPoint = () => position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] });

test.each(ALL_RULES)("every message of $game for $seats (partners: $partners) is within Discord's limits", (rules) => {
  const target = rules.game === "six-love" ? 2 : undefined;
  const screens = [...screensOf({ ...rules, target }, Array(4).fill("*".repeat(32)), 1)];
  for (const [turn, { table, view }] of screens.entries()) {
    // The languages take turns, but all of them get the result.
    for (const say of view.result ? EVERY_SAY : [EVERY_SAY[turn % EVERY_SAY.length]]) {
      const id = "f".repeat(16);
      for (const { embed, rows, picture } of [tableView(say, id, viewOfTable(table)), handView(say, id, view)]) {
        const embeds = [{ ...embed, fields: [...picture.fallbackFields, ...embed.fields] }];
        const components = rows.map((row) => row.toJSON());
        checkMessage({ embeds, components, attachments: [{ description: picture.alt }] }, []);
        assert(!JSON.stringify(embeds).includes("***"));
      }
    }
  }
});

test("the public table shows no held tile, and a tile that fits two like ends has one button", () => {
  const table = at(playOut(position(rulesOf("fives"), ["1-4 6-6 0-0", "1-1 4-5 3-3"], "2-2"), "1-4", "4-5"));
  expect(JSON.stringify(publicOf(table))).not.toMatch(/6 ?[-,] ?6|3 ?[-,] ?3|1 - 1/);
  const choice = handOf(at(playOut(position(rulesOf("fives"), ["4-4 6-6", "2-4 3-3"]), "4-4")), bo);
  expect([choice.isPrivate, buttonsOf(choice)]).toEqual([true, ["2 - 4, scores 10", "Rules"]]);
});

test("a move names the number where its tile fits ends that differ, with no letter", () => {
  const match = playOut(position(rulesOf("block"), ["3-5 0-0", "2-3 5-6"]), "3-5");
  expect(buttonsOf(handOf(at(match), bo))).toEqual(["2 - 3", "5 - 6", "Rules"]);
  const both = playOut(position(rulesOf("block"), ["3-4 3-5 0-0", "4-5 6-6"]), "3-4", "4-5");
  expect(buttonsOf(handOf(at(both), ana))).toEqual(["3 - 5 on 3", "3 - 5 on 5", "Rules"]);
});

test("a turn's picture and its alt text have what was played since, and what each seat lacks", () => {
  const hand = handOf(at(passed()), ana);
  expect(fieldsOf(hand)).toEqual({ Hand: "3 - 4, 0 - 0" });
  expect(hand.picture.scene.board.marks).toEqual([{ halves: [2, 3], seat: 2, side: 2, isRinged: false }]);
  expect(hand.picture.scene.seats[1]).toMatchObject({ faceDown: 2, lacks: [1, 2], news: ["passed"] });
  expect(hand.picture.alt).toContain("Bo: 0 points, 2 tiles; has no 1, 2; passed.\nCy: 0 points, 1 tile; played 2-3.");
});

test("with no picture it is all in the text, and no field comes twice", async () => {
  const sent = async (reply, permissions, image) =>
    (await payloadOf(reply, Can.EmbedLinks | permissions, { paint: () => image }, "", 1)).body.embeds[0];
  const names = ({ fields }) => fields.map(({ name }) => name);
  const hand = handOf(at(passed()), ana);
  expect(names(await sent(hand, Can.AttachFiles, Buffer.from("x")))).toEqual(["Hand"]);
  for (const embed of [await sent(hand, 0n, Buffer.from("x")), await sent(hand, Can.AttachFiles, undefined)]) {
    expect(names(embed)).toEqual(["Board", "Scores", "Known to lack", "Last moves", "Open ends", "Hand"]);
    expect(fieldsOf({ embed })["Known to lack"]).toBe("Bo: 1 · 2");
  }
  const table = publicOf(at(passed()));
  expect(names(await sent(table, 0n))).toEqual(["Board", ...names(table.embed)]);
});

test("a name that the font lacks is a seat's number in the picture, and is in the text", () => {
  const { picture, embed } = handOf(at(passed(), ["Алиса", "*字*", "Cy"]), ana);
  expect(picture.scene.seats.map(({ name }) => name)).toEqual(["Алиса", "Seat 2", "Cy"]);
  expect(embed.description).toContain("\n-# Seat 2: \\*字\\*");
});

test("a hand's end stays as it was, whatever is played meanwhile, until Next hand", () => {
  const ended = playOut(position(rulesOf("fives"), ["1-2", "6-6 0-3"]), "1-2");
  const table = at(playOut({ ...ended, hands: [tiles("5-5 0-0"), tiles("0-5 1-1")] }, "5-5"));
  const hand = handOf(table, bo);
  expect(buttonsOf(hand, "custom_id")).toEqual(["next-hand:t:1", "table-rules:fives:150"]);
  expect(hand.picture.scene).toMatchObject({
    seats: [{ name: "Bo" }, { score: "15", faceUp: [] }],
    rack: [{ halves: [6, 6] }, { halves: [0, 3] }],
    board: { marks: [{ halves: [1, 2], seat: 0, isRinged: true }] },
  });
  expect(buttonsOf(handOf(after(table, "next-hand", bo, { hand: 1 }), bo))).toEqual(["0 - 5, scores 10", "Rules"]);
});

test("a screen needs no table, and can pick moves out and turn every tile up", () => {
  const match = passed();
  const seen = viewOf(match, 0);
  const screen = liveScreen(seen, [ana, bo, cy]);
  const picked = turnView(
    english,
    { ...screen, picks: [{ move: seen.moves[0], mark: "better" }] },
    { rows: moveRows(english, seen, ["daily", 7]) },
  );
  expect(buttonsOf(picked, "custom_id")).toEqual([`daily:7:${tiles("3-4")}:1`]);
  const { rack, board } = picked.picture.scene;
  expect(rack.filter(({ pickMarks }) => pickMarks[0])).toMatchObject([{ halves: [3, 4], pickMarks: ["better"] }]);
  expect(board.ends.filter(({ pickMarks }) => pickMarks[0])).toMatchObject([{ pips: 3, pickMarks: ["better"] }]);
  expect(turnView(english, { ...screen, faceUp: match.hands }, { rows: [] }).picture.alt).toContain("holds 5-5, 6-6");
});

test("a leaver's plays stay theirs, and later ones in their seat are the computer's", () => {
  const left = computerMoves(
    after(at(playOut(position(rulesOf("block", 3), ["1-2 2-4 0-0", "4-5 5-5", "6-6"]), "1-2")), "leave", ana),
  );
  const fields = fieldsOf(publicOf(left));
  expect(fields["Last moves"]).toMatch(/`2 - 4` by Volt$/);
  expect(fields.Scores).toMatch(/^Volt/);
  expect(fieldsOf(publicOf(after(at(passed()), "leave", cy)))["Last moves"]).toContain("`2 - 3` by Cy");
});

test("the winner is who the records say, and the secret is shown, though the computer reached the target", () => {
  const away = withSeat(at(matchPoint()), 0, AWAY);
  expect([ana, bo].map((who) => buttonsOf(handOf(away, who)).includes("Claim the win"))).toEqual([false, true]);
  for (const table of [computerMoves(away), after(away, "claim", bo), after(at(matchPoint()), "leave", ana)]) {
    expect(fieldsOf(publicOf(table))).toMatchObject({ Winner: "Bo 🏆 by forfeit", Secret: table.match.start.secret });
    expect(fieldsOf(publicOf(table)).Scores).toMatch(/^Ana/);
    for (const { embed } of [publicOf(table), handOf(table, bo)])
      expect(embed.title).toMatch("Bo won the match by forfeit");
  }
});

test("in an unrated match a seat that was given up wins as the computer's, and one left after the win as its player's", () => {
  const start = position(rulesOf("block", 3), ["1-2", "6-6", "5-5"], "", { scores: [99, 0, 0] });
  const table = at(start, ["Ana", "Bo", "computer"]);
  const winnerOf = (ended) => fieldsOf(publicOf(ended)).Winner;
  expect(winnerOf(computerMoves(after(table, "leave", ana)))).toBe("Volt 🏆\nAna gave up their seat before the end.");
  expect(winnerOf(after(computerMoves(table), "leave", ana))).toBe("Ana 🏆");
});

test("a closed table keeps its result and Verify, which names the seats", () => {
  const close = (table) => after(table, "close", cy, { rematches: 0, asModerator: true });
  const won = close(computerMoves(at(matchPoint())));
  expect([buttonsOf(publicOf(won)), buttonsOf(handOf(won, ana))]).toEqual([["Review", "Verify"], ["Review"]]);
  expect(publicOf(won).embed.description).toContain("Cy closed the table");
  const view = viewOfTable(won);
  expect(Object.keys(fieldsOf(verdictView(english, view.proof, "sound", view)))).toContain("Seat 2: Bo");
  expect(publicOf(close(at(matchPoint()))).embed.title).toBe("This domino table is closed");
});

test("leaving says what came of it", () => {
  const said = (table) =>
    leftView(english, ana, viewOfTable(after(table, "leave", ana))).embed.description.split("table. ")[1];
  const [two, noShow] = [at(matchPoint()), withSeat(at(matchPoint()), 0, { hasMoved: false })];
  expect([at(passed()), two, computerMoves(two), noShow, at(matchPoint(), ["Ana", "computer"])].map(said)).toEqual([
    "The computer takes their seat.",
    "They lose the match by forfeit.\n🏆 Bo won the match by forfeit",
    "Their seat is free.",
    `${english("match.called-off.why")} ${english("table.left.wait")}`,
    "Nobody is left, so it has closed.",
  ]);
  expect(publicOf(after(noShow, "leave", ana)).embed.title).toMatch("called off");
});

test("an invitation has its own buttons and drops whoever declined, and the lobby says who did", () => {
  const setup = { rules: rulesOf("draw", 3), computers: 0, level: "easy", opponents: [bo, cy] };
  const table = after(openTable(ana, setup, MOMENT), "decline", bo);
  const { components, allowed_mentions } = invitationView(english, "t", viewOfTable(table));
  expect([buttonsOf({ rows: components }, "custom_id"), allowed_mentions.users]).toEqual([
    ["accept:t", "refuse:t"],
    [cy.id],
  ]);
  expect(publicOf(table).embed.description).toContain("Bo declined.");
});

test("each side has one line of scores, and one of anything is singular", () => {
  const match = position(rulesOf("block", 4, true), ["1-2 3-3", "6-6", "0-0", "4-4"], "", { scores: [1, 2] });
  expect(fieldsOf(publicOf(at(match))).Scores.split("\n")).toEqual([
    "Ana and Cy: **1** point, tiles 2 + 1",
    "Bo and Di: **2** points, tiles 1 + 1",
  ]);
});

test.each([
  [9, true],
  [10, false],
])("a rating after %i matches is marked provisional: %s", (matches, isMarked) => {
  const rated = { matches, wins: 1 };
  const { Rating } = fieldsOf(
    careerView(english, ana, { ...NEW_CAREER, rated }, { streak: { days: 0, best: 0 }, titles: 0 }, ana),
  );
  const ladder = ladderView(english, [{ ...ana, ...rated, rating: 1500 }], ana, 1).embed.description;
  expect([Rating, ladder].map((text) => text.includes("provisional"))).toEqual([isMarked, isMarked]);
});
