import { Channel } from "./channel.ts";
import { Composer } from "./composer.ts";
import { Connection } from "./connection.ts";
import { byId } from "./dom.ts";
import { refreshRelativeTimes } from "./draw-markdown.ts";
import { showForm } from "./form.ts";
import { showLanguage } from "./language.ts";
import { showPeople } from "./people.ts";
import { showPlaces } from "./places.ts";
import type { FeedEvent, Form, Person, Place, Snapshot } from "./protocol.ts";
import { startTheme } from "./theme.ts";
import { word } from "./words.ts";

let people: Person[] = [];
let places: Place[] = [];
let viewer: Person | undefined;
let here: Place | undefined;

const channel: Channel = new Channel({
  person: (id) => people.find((person) => person.id === id),
  place: (id) => places.find((place) => place.id === id),
  compose: (path) => composer.begin(path),
  async press(messageId, customId, values) {
    channel.setFailure(messageId);
    const hasLeft = watchForLeaving();
    const result = await connection.send("click", { messageId, customId, values }).catch(() => undefined);
    if (!result?.answered) channel.setFailure(messageId, word("failed"));
    if (result?.isNewMessage) channel.showLatest();
    if (result?.form && !hasLeft()) openForm(result.form);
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
    // Someone who has switched person or place since is not told of a failure there.
    const hasLeft = watchForLeaving();
    const settled = connection.send("command", request).then(({ answered }) => answered || hasLeft());
    channel.showLatest();
    return channel.awaitReply({ userId: sender, command: request.path }, settled);
  },
  autocomplete: async (request) => (await connection.send("autocomplete", request)).choices,
});

/** Gives a way to tell whether the person or the place has been switched since now. */
function watchForLeaving(): () => boolean {
  const [personId, placeId] = [viewer?.id, here?.id];
  return () => viewer?.id !== personId || here?.id !== placeId;
}

function openForm(form: Form): void {
  showForm(form, async (values) => {
    const result = await connection.send("submit", { formId: form.id, values }).catch(() => undefined);
    if (result?.answered) channel.showLatest();
    return result?.answered === true;
  });
}

function showSnapshot(snapshot: Snapshot): void {
  const hasMoved = here?.id !== snapshot.placeId;
  ({ people, places, viewer } = snapshot);
  here = places.find(({ id }) => id === snapshot.placeId);
  if (!here) return;
  showStopped(false);
  showPeople(people, viewer, (id) => connection.become(id));
  showLanguage(
    snapshot,
    here,
    () => connection.become(snapshot.viewer.id),
    (path) => composer.begin(path),
  );
  showPlaces(places, here, goTo);
  const { isGuest } = snapshot;
  byId<HTMLTextAreaElement>("line").placeholder = word(isGuest ? "playByButtons" : "playAs", { name: viewer.name });
  document.body.dataset.viewer = viewer.name;
  document.body.dataset.place = here.name;
  composer.setCommands(snapshot.commands, snapshot.present, isGuest ? word("guestSteps", { name: here.name }) : "");
  channel.showOnly(snapshot.messages);
  if (hasMoved) channel.showLatest();
}

function goTo(placeId: string): void {
  connection.goTo(placeId);
}

function receive(event: FeedEvent): void {
  switch (event.type) {
    case "snapshot":
      showSnapshot(event);
      break;
    case "places":
      if (here) showPlaces(event.places, here, goTo);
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
