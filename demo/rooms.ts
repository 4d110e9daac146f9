import { CAST, CHANNEL_ID, MEMBERS } from "./cast.ts";
import type { Member } from "./stand-in/model.ts";

/** A channel of the server, or a direct message. */
export interface Room {
  id: string;
  /** A direct message has none. */
  name?: string;
  /** Everyone who is there, as Discord knows them there. */
  members: Member[];
}

function channel(id: string, name: string): Room {
  return { id, name, members: MEMBERS.map((member) => ({ ...member, channelId: id })) };
}

/** Only the first of the two has added Pips to their account. */
function directMessage(id: string, pair: Member[]): Room {
  const addedBy = pair[0]?.id;
  return { id, members: pair.map((member) => ({ ...member, channelId: id, where: "direct message", addedBy })) };
}

const ROOMS: Room[] = [
  channel(CHANNEL_ID, "games"),
  channel("300000000000000002", "lounge"),
  directMessage("500000000000000001", CAST.slice(0, 2)),
];

export function roomsOf(person: Member): Room[] {
  return ROOMS.filter(({ members }) => members.some(({ id }) => id === person.id));
}

export function membersIn(channelId: string): Member[] {
  return ROOMS.find(({ id }) => id === channelId)?.members ?? [];
}

/** That person in that place, unless it is closed to them. */
export function memberIn(channelId: string, personId: unknown): Member | undefined {
  return membersIn(channelId).find(({ id }) => id === personId);
}
