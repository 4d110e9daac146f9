import { expect, test } from "vitest";
import { fitRack } from "../../../src/features/dominoes/pictures/draw-rack.ts";
import { draw } from "../../../src/features/dominoes/pictures/draw-table.ts";
import { PICK_INKS } from "../../../src/features/dominoes/pictures/pick-marks.ts";
import { seatInk } from "../../../src/features/dominoes/pictures/seat-marks.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { finalScreen, liveScreen } from "../../../src/features/dominoes/views/screen.ts";
import { screenPicture } from "../../../src/features/dominoes/views/screen-picture.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { screensOf, tableScenes } from "../../support/scenes.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di"];
const PLAYERS = NAMES.map((name) => ({ name }));
const positions = [...screensOf({ game: "block", seats: 4, partners: true }, NAMES, 2)].map(({ table }) =>
  positionOf(table.match),
);
const screenAt = (position, seat = position.turn) => liveScreen(viewOf(position, seat), PLAYERS);
const sceneOf = (screen) => screenPicture(english, screen).scene;

/** How many pixels of a picture have exactly this colour. */
function countOf(ink, scene) {
  const { data } = draw(scene).getContext("2d").getImageData(0, 0, 600, 450);
  const [wanted] = new Uint32Array(Uint8Array.from(Buffer.from(`${ink.slice(1)}ff`, "hex")).buffer);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
}

test("every picture of a table has one size, 4:3", () => {
  const sizes = tableScenes(25).map((scene) => `${draw(scene).width}×${draw(scene).height}`);
  expect(new Set(sizes)).toEqual(new Set(["600×450"]));
});

test("the reader sits at the bottom, across from a partner of the same colour", () => {
  const { seats } = sceneOf(screenAt(positions[0], 1));
  expect(seats.map(({ name }) => name)).toEqual(["Bo", "Cy", "Di", "Ana"]);
  const [own, left, partner, right] = seats.map(seatInk);
  expect([partner, right]).toEqual([own, left]);
  expect(own).not.toBe(left);
});

test("a rack of any length fits, with halves of at least 15 pixels on a phone", () => {
  for (let count = 1; count <= 21; count++) {
    const { across, pitch, size } = fitRack(count, 600);
    expect(across * pitch).toBeLessThanOrEqual(600);
    expect((size * 252) / 600).toBeGreaterThanOrEqual(15);
  }
});

test("only the tiles just drawn are marked as drawn", () => {
  const screen = screenAt(positions[0]);
  const { rack } = sceneOf({ ...screen, drawn: [screen.position.tiles[1]] });
  expect(rack.flatMap(({ pickMarks }, at) => pickMarks.map((pickMark) => [at, pickMark]))).toEqual([[1, "drawn"]]);
});

test("a hint draws a tick alone, and a review a cross too, even on the same tile", () => {
  const screen = screenAt(positions[3]);
  const [move] = screen.position.moves;
  const shown = (...marks) => {
    const scene = sceneOf({ ...screen, picks: marks.map((mark) => ({ move, mark })) });
    return [PICK_INKS.better, PICK_INKS.played].map((ink) => countOf(ink, scene) > 100);
  };
  expect(shown()).toEqual([false, false]);
  expect(shown("better")).toEqual([true, false]);
  expect(shown("better", "played")).toEqual([true, true]);
});

test("the numbers that a seat passed on are shown on its plate, and said in the alt text", () => {
  const position = positions.find(({ happenings }) => happenings.some(({ kind }) => kind === "pass"));
  const { seat } = position.happenings.find(({ kind }) => kind === "pass");
  const { scene, alt } = screenPicture(english, screenAt(position, null));
  expect(scene.seats[seat].lacks.length).toBeGreaterThan(0);
  expect(alt).toContain(`has no ${scene.seats[seat].lacks.join(", ")}`);
});

test("a match's last picture names and crowns its winners", () => {
  const screen = finalScreen(viewOf(positions.at(-1), 0), PLAYERS);
  const { banner, seats } = sceneOf({ ...screen, winners: [0, 2] });
  expect(banner).toBe("Ana and Cy win!");
  expect(seats.map(({ hasWon }) => hasWon)).toEqual([true, false, true, false]);
  expect(sceneOf(screenAt(positions[3])).banner).toBeUndefined();
});
