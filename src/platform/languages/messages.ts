// Reads each message's key and arguments out of the English catalogue, so that the type checker knows them.
import type { en } from "./en.ts";

export type Key = keyof typeof en;
/** Every message, in one language. */
export type Catalogue = Record<Key, string>;

/**
 * The argument at the start of `Text`, which follows a "{". A plural's branch is no argument, as its "name" is not a
 * single word.
 */
type Argument<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name}, ${"number" | "plural"}${string}`
    ? Named<Name, number>
    : Named<Inside extends `${infer Name}, select${string}` ? Name : Inside, string>
  : unknown;

type Named<Name extends string, Value> = Name extends "" | `${string}${" " | "#" | "{"}${string}`
  ? unknown
  : Record<Name, Value>;

type ArgumentsIn<Text, Found = unknown> = Text extends `${string}{${infer Rest}`
  ? ArgumentsIn<Rest, Found & Argument<Rest>>
  : Found;

/** What follows a key in a call of `say`: its arguments, or nothing. */
export type Arguments<K extends Key> = K extends Key
  ? unknown extends ArgumentsIn<(typeof en)[K]>
    ? []
    : [ArgumentsIn<(typeof en)[K]>]
  : never;

/** A key whose message takes no argument. */
export type PlainKey = { [K in Key]: Arguments<K> extends [] ? K : never }[Key];
