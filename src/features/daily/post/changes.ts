// How the record of a daily post changes.

import type { Venue } from "../../../platform/basics/channel.ts";
import { notYetShown } from "../../../platform/store/shown.ts";
import type { Board } from "../rules/board.ts";
import type { Post } from "./records.ts";

export function startedIn(venue: Venue, before: Post | undefined, board: Board): Post {
  const { day, until } = board;
  if (!before)
    return { isOn: true, day, until, serial: 1, revision: 1, shown: notYetShown(venue), restsUntil: 0, unwanted: [] };
  const post = { ...following(before, board), isOn: true, isRefused: undefined };
  if (post.shown.channelId !== venue.channelId) return withNewMessage(post, venue, false);
  return { ...post, revision: post.revision + 1, shown: { ...post.shown, ...venue } };
}

/** The post for the board's day. It is the very same object if nothing has changed. */
export function following(post: Post, { day, until, players, podium }: Board): Post {
  // A change of time zone can put the date back by one, and that makes no new post.
  if (day === post.day || day === post.day - 1) {
    const isPlayed = post.isPlayed || players > 0 || undefined;
    const isSame = day === post.day && until === post.until && isPlayed === post.isPlayed;
    return isSame ? post : { ...post, day, until, isPlayed };
  }
  const wasPlayed = post.isPlayed || (day === post.day + 1 && podium.length > 0);
  const { channelId, permissions, isThread, locale } = post.shown;
  const next = withNewMessage(post, { channelId, permissions, isThread, locale }, wasPlayed);
  return { ...next, day, until, isPlayed: players > 0 || undefined };
}

export function withUnwanted(post: Post, { channelId, permissions, isThread, messageId }: Post["shown"]): Post {
  if (messageId === null) return post;
  return { ...post, unwanted: [...post.unwanted, { channelId, permissions, isThread, messageId }] };
}

function withNewMessage(post: Post, venue: Venue, keepsOld: boolean): Post {
  const rest = keepsOld ? post : withUnwanted(post, post.shown);
  return { ...rest, serial: post.serial + 1, shown: notYetShown(venue), restsUntil: 0 };
}
