// The feature that docs/architecture.md walks through. It is added to the list of features, and to nothing else.
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { FEATURES } from "../../src/app/features.ts";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { LANGUAGES } from "../../src/platform/languages/index.ts";
import { defineKind } from "../../src/platform/store/kind.ts";
import { textOf } from "../support/messages.ts";
import { one } from "../support/players.ts";
import { createWorld } from "../support/world.ts";

const plantRecords = defineKind({
  name: "plant",
  per: "member",
  schema: z.object({ leaves: z.number(), growsAt: z.number() }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "own record",
  dueAt: ({ growsAt }) => ({ growth: growsAt }),
});

const garden = () => ({
  records: [plantRecords],
  commands: [
    {
      data: slashCommand("plant", "command.plant"),
      async run({ guildId, user, deadline, say }, { store, clock }) {
        const slot = plantRecords.at(guildId, user.id);
        const plant = await store.update([slot], deadline, async (draft) => {
          const plant = (await draft.read(slot)) ?? { leaves: 1, growsAt: clock.now() + DAY_MS };
          draft.write(slot, plant);
          return plant;
        });
        return { embed: { description: say("plant.leaves", plant) } };
      },
    },
  ],
  jobs: ({ store, clock }) => [
    {
      kind: plantRecords,
      name: "growth",
      run: (ids) =>
        store.change(plantRecords.at(...ids), (plant) =>
          plant && plant.growsAt <= clock.now() ? { leaves: plant.leaves + 1, growsAt: plant.growsAt + DAY_MS } : plant,
        ),
    },
  ],
});

test("a feature with a command, a record and a daily job needs only its line in the list, and its sentences", async () => {
  const sentences = { "command.plant": "See your plant", "plant.leaves": "Leaves: {leaves, number}" };
  for (const { catalogue } of Object.values(LANGUAGES)) {
    Object.assign(catalogue, sentences);
    onTestFinished(() => void Object.keys(sentences).map((key) => delete catalogue[key]));
  }
  const world = await createWorld({}, { features: [...FEATURES, garden()] });
  const plant = async () => textOf(await world.say(one, "plant"));
  await world.start();
  expect(await plant()).toBe("Leaves: 1");

  await world.travel(DAY_MS - 60_000);
  expect(await plant()).toBe("Leaves: 1");
  await world.restart();
  await world.travel(60_000);
  expect(await plant()).toBe("Leaves: 2");
  await world.travel(2 * DAY_MS);
  expect(await plant()).toBe("Leaves: 4");

  await world.forget(one);
  expect(await plant()).toBe("Leaves: 1");
});
