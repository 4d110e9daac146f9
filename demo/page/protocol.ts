// What the demo's server and its page say to each other. Types only, so both sides can import it.

export interface Person {
  id: string;
  name: string;
  role: "player" | "moderator" | "bot";
}

/** A channel, or a direct message under the other person's name. */
export interface Place {
  id: string;
  name: string;
  isDirect: boolean;
  /** Whether it holds a ping that the viewer has not seen. */
  isPinged: boolean;
}

export interface Choice {
  name: string;
  name_localizations?: Record<string, string | null> | null;
  value: string | number;
}

export interface Described {
  description: string;
  /** The description, by locale. */
  translations?: Record<string, string | null> | null;
}

export interface CommandOption extends Described {
  name: string;
  kind: "string" | "integer" | "boolean" | "user";
  required: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  /** Bounds on an integer's value, or on a string's length. */
  min?: number;
  max?: number;
}

export interface Command extends Described {
  /** Such as `dice bet`. */
  path: string;
  options: CommandOption[];
  /** Whether the viewer has the command's default permissions. */
  allowed: boolean;
}

/** A user option's value is the user's id. */
export type Values = Record<string, string | number | boolean>;

export interface Embed {
  color?: number;
  author?: { name: string };
  title?: string;
  description?: string;
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string; description?: string };
  thumbnail?: { url: string; description?: string };
  footer?: { text: string };
  timestamp?: string;
}

export interface Emoji {
  id?: string;
  name?: string;
}

export interface Button {
  type: 2;
  style: number;
  custom_id?: string;
  url?: string;
  label?: string;
  emoji?: Emoji;
  disabled?: boolean;
}

export interface Menu {
  type: 3;
  custom_id: string;
  placeholder?: string;
  disabled?: boolean;
  min_values?: number;
  max_values?: number;
  options: { label: string; value: string; description?: string; emoji?: Emoji; default?: boolean }[];
}

export interface Picture {
  filename: string;
  url: string;
  alt: string;
  size?: { width: number; height: number };
}

export interface ChatMessage {
  id: string;
  sentAt: number;
  content: string;
  embeds: Embed[];
  rows: (Button | Menu)[][];
  pictures: Picture[];
  downloads: { filename: string; url: string }[];
  invocation: { userId: string; command: string } | null;
  edited: boolean;
  loading: boolean;
  isPrivate: boolean;
  pingsViewer: boolean;
}

/** A modal that a press has opened. */
export interface Form {
  id: string;
  title: string;
  fields: { name: string; label: string; minLength: number; maxLength: number; isRequired: boolean }[];
}

export interface Snapshot {
  type: "snapshot";
  viewer: Person;
  people: Person[];
  placeId: string;
  places: Place[];
  /** Those whom a user option can name in this place. */
  present: Person[];
  /** Whether Pips is here only by someone else's account, so that the viewer has no commands. */
  isGuest: boolean;
  locales: string[];
  commands: Command[];
  messages: ChatMessage[];
}

export type FeedEvent =
  | Snapshot
  | { type: "places"; places: Place[] }
  | { type: "message"; message: ChatMessage }
  | { type: "delete"; id: string };

/** The page posts `request` to `/api/NAME?as=PERSON&in=PLACE&locale=LOCALE`. */
export interface Actions {
  command: { request: { path: string; values: Values }; response: { answered: boolean } };
  autocomplete: { request: { path: string; values: Values; focused: string }; response: { choices: Choice[] } };
  click: {
    request: { messageId: string; customId: string; values?: string[] };
    response: { answered: boolean; isNewMessage: boolean; form?: Form };
  };
  submit: { request: { formId: string; values: Record<string, string> }; response: { answered: boolean } };
  dismiss: { request: { messageId: string }; response: object };
}
