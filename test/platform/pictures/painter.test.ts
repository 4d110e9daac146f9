import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Painter } from "../../../src/platform/pictures/painter.ts";
import { LazyThread } from "../../../src/platform/runtime/thread.ts";
import { tableScenes } from "../../support/scenes.ts";

const [scene] = tableScenes(1000);
const PATIENT = 60_000;
let painter: Painter;

beforeEach(() => {
  painter = new Painter(() => {});
});
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await painter.close();
});

const flood = (count, withinMs) => Array.from({ length: count }, () => painter.paint(scene, "busy", withinMs));

test("a server that floods the painter loses only its own pictures, and another's goes ahead of them", async () => {
  let drawn = 0;
  const busy = flood(200, PATIENT).map(async (picture) => (await picture) && drawn++);
  const drawnBefore = await painter.paint(scene, "quiet", PATIENT).then((picture) => picture && drawn);
  await Promise.all(busy);
  expect(drawnBefore).toBeLessThanOrEqual(5);
  expect(drawn).toBe(36);
});

test("a picture whose time has passed is not drawn", async () => {
  const asked = vi.spyOn(LazyThread.prototype, "ask");
  vi.useFakeTimers();
  const late = [painter.paint(scene, "busy", 0), ...flood(20, 100)];
  await vi.advanceTimersByTime(100);
  expect((await Promise.all(late)).filter(Boolean)).toEqual([]);
  expect(await painter.paint(scene, "busy", PATIENT)).toBeDefined();
  // The four that the thread already had, and the last.
  expect(asked).toHaveBeenCalledTimes(5);
});
