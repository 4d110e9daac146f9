import { Channel } from "./channel.ts";
import { Composer } from "./composer.ts";
import { Connection } from "./connection.ts";
import { byId } from "./dom.ts";
import { refreshRelativeTimes } from "./draw-markdown.ts";
import { showLanguage } from "./language.ts";
import { showPeople } from "./people.ts";
import type { FeedEvent, Person } from "./protocol.ts";
import { startTheme } from "./theme.ts";
import { word } from "./words.ts";

let people: Person[] = [];
let viewer: Person | undefined;

const channel: Channel = new Channel({
  person: (id) => people.find((person) => person.id === id),
  compose: (path) => composer.begin(path),
  async press(messageId, customId, values) {
    channel.setFailure(messageId);
    const result = await connection.send("click", { messageId, customId, values }).catch(() => undefined);
    if (!result?.answered) channel.setFailure(messageId, word("failed"));
    if (result?.isNewMessage) channel.showLatest();
  },
  dismiss(messageId) {
    channel.remove(messageId);
    // If this fails the message is gone already, or the demo has stopped and the banner says so.
    if (!channel.isNotice(messageId)) connection.send("dismiss", { messageId }).catch(() => {});
  },
});

const composer: Composer = new Composer({
  run(request) {
    const sender = viewer?.id ?? "";
    // Someone who has switched person since is not told of the other's failure.
    const settled = connection.send("command", request).then(({ answered }) => answered || viewer?.id !== sender);
    channel.showLatest();
    return channel.awaitReply({ userId: sender, command: request.path }, settled);
  },
  autocomplete: async (request) => (await connection.send("autocomplete", request)).choices,
});

function receive(event: FeedEvent): void {
  switch (event.type) {
    case "snapshot":
      ({ people, viewer } = event);
      showStopped(false);
      showPeople(people, viewer, (id) => connection.become(id));
      showLanguage(
        viewer,
        event.locales,
        () => connection.become(event.viewer.id),
        (path) => composer.begin(path),
      );
      byId<HTMLTextAreaElement>("line").placeholder = word("playAs", { name: viewer.name });
      document.body.dataset.viewer = viewer.name;
      composer.setCommands(event.commands, people);
      channel.showOnly(event.messages);
      break;
    case "message":
      channel.put(event.message);
      break;
    case "delete":
      channel.remove(event.id);
  }
}

function showStopped(stopped: boolean): void {
  byId("stopped").textContent = word("stopped");
  byId("stopped").hidden = !stopped;
}

const connection: Connection = new Connection(receive, () => showStopped(true));

startTheme();
setInterval(refreshRelativeTimes, 1000);
// On a phone the focus would raise the keyboard over the welcome.
if (matchMedia("(pointer: fine)").matches) composer.focus();
