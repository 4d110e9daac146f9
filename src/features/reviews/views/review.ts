// The pages of a review: its verdict, each mistake, and the replay.

import { ButtonStyle } from "discord.js";
import type { Person } from "../../../platform/basics/person.ts";
import { sum } from "../../../platform/basics/sum.ts";
import type { Say } from "../../../platform/languages/language.ts";
import {
  type Button,
  button,
  COLOURS,
  type Embed,
  field,
  type Reply,
  type Row,
  row,
} from "../../../platform/views/reply.ts";
import { lines, person } from "../../../platform/views/text.ts";
import type { Player } from "../../dominoes/index.ts";
import {
  endedScreen,
  handField,
  happeningLine,
  lastHandField,
  liveScreen,
  moveLabel,
  type Screen,
  screenPicture,
  seatKey,
  sideOf,
} from "../../dominoes/index.ts";
import type { ReplayFrame } from "../rules/replay.ts";
import type { Mistake, Review } from "../rules/review.ts";
import { reasonText } from "./review-reason.ts";

const SHOWN_MISTAKES = 10;

/** A finished match, as one of its players looks back on it. */
export interface Reviewed {
  id: string;
  players: Player[];
  stills: ReplayFrame[];
  /** Set for a daily deal, which is not part of a match, and whose tiles must never be shown in public. */
  dailyLabel?: string;
  /** Set for a page that all will read: the player's name, in markdown, to use in place of "you". */
  sharer?: string;
}

/** The page that a button opens: the verdict, or a mistake or a still by its index. A still keeps the mistake that led to it. */
type PageName = [kind: "verdict" | "mistake" | "still", at: number, ...fromMistake: number[]];

export interface ReviewPage {
  screen: Screen;
  embed: Embed;
  rows: Row[];
}

/** `earlier` has the reviews of the player's previous matches. */
export function verdictPage(say: Say, reviewed: Reviewed, review: Review, earlier: Review[]): ReviewPage {
  const { choices, mistakes, isPartial } = review;
  const mistakesButton = pageButton(say("button.see-mistakes"), reviewed, ["mistake", 0], ButtonStyle.Primary);
  return {
    screen: screenOf(reviewed, reviewed.stills.at(-1) as ReplayFrame),
    embed: {
      title: `${say("review.title")} · ${gameName(say, reviewed)}`,
      description: lines(...praise(say, reviewed, review), verdictText(say, review, earlier)),
      color: mistakes.length > 0 ? COLOURS.neutral : COLOURS.win,
      fields: [
        field(say("review.choices"), say.count(choices)),
        field(say("review.mistakes"), say.count(mistakes.length)),
      ],
      footer: isPartial ? { text: say("review.partial") } : undefined,
    },
    rows: [
      row(
        ...(mistakes.length > 0 ? [mistakesButton] : []),
        pageButton(say("button.replay"), reviewed, ["still", 0]),
        ...shareButton(say, reviewed, ["verdict", 0]),
      ),
    ],
  };
}

function gameName(say: Say, { stills }: Reviewed): string {
  return say(`table.game.${(stills[0] as ReplayFrame).position.rules.game}`);
}

/** What went well. */
function praise(say: Say, { stills }: Reviewed, { choices, mistakes }: Review): (string | false)[] {
  const sound = choices - mistakes.length;
  const hands = stills.filter(({ ended, position: { rules, seat } }) => {
    const winner = ended?.winner ?? null;
    return winner !== null && seat !== null && sideOf(rules, winner) === sideOf(rules, seat);
  }).length;
  return [sound > 0 && say("review.sound", { sound, choices }), hands > 0 && say("review.hands-won", { hands })];
}

function verdictText(say: Say, review: Review, earlier: Review[]): string {
  const rateOf = (reviews: Review[]): number =>
    sum(reviews.map(({ mistakes }) => mistakes.length)) / sum(reviews.map(({ choices }) => choices));
  const [rate, before] = [rateOf([review]), rateOf(earlier)];
  if (Number.isNaN(rate)) return say("review.no-choices");
  if (Number.isNaN(before)) return say("review.rate.first", { rate });
  return say("review.rate", { rate, before, matches: earlier.length });
}

export function mistakePage(say: Say, reviewed: Reviewed, { mistakes }: Review, wanted: number): ReviewPage {
  const count = Math.min(mistakes.length, SHOWN_MISTAKES);
  const at = Math.min(wanted, count - 1);
  const { step, played, better, cost, reason } = mistakes[at] as Mistake;
  const stillAt = reviewed.stills.findIndex((still) => still.step === step);
  const { position } = reviewed.stills[stillAt] as ReplayFrame;
  const { sharer } = reviewed;
  const turn = (label: string, to: number, style?: ButtonStyle): Button =>
    pageButton(label, reviewed, ["mistake", to], style).setDisabled(to < 0 || to >= count);
  const picks: Screen["picks"] = [
    { move: better, mark: "better" },
    { move: played, mark: "played" },
  ];
  return {
    screen: { ...liveScreen(position, reviewed.players), label: reviewed.dailyLabel, picks },
    embed: {
      title: say("review.mistake", { number: at + 1, count, cost }),
      description: lines(
        say(`review.mistake.${sharer ? "played-by" : "played"}`, {
          move: moveLabel(say, position, played),
          player: sharer ?? "",
        }),
        say("review.mistake.better", { move: moveLabel(say, position, better) }),
        `-# ${reasonText(say, reason, reviewed.players, sharer)}`,
      ),
      color: COLOURS.triple,
    },
    rows: [
      row(
        turn(say("button.previous"), at - 1),
        turn(say("button.next"), at + 1, ButtonStyle.Primary),
        ...shareButton(say, reviewed, ["mistake", at]),
      ),
      row(
        pageButton(say("button.review"), reviewed, ["verdict", 0]),
        pageButton(say("button.replay"), reviewed, ["still", stillAt, at]),
      ),
    ],
  };
}

/** `mistake` is the index of the mistake from which the replay was opened, and to which it can return. */
export function stillPage(say: Say, reviewed: Reviewed, wanted: number, mistake?: number): ReviewPage {
  const { stills, players, sharer } = reviewed;
  const from = mistake === undefined ? [] : [mistake];
  const back =
    mistake === undefined
      ? pageButton(say("button.review"), reviewed, ["verdict", 0])
      : pageButton(say("review.to-mistake", { number: mistake + 1 }), reviewed, ["mistake", mistake]);
  const at = Math.min(wanted, stills.length - 1);
  const still = stills[at] as ReplayFrame;
  const [screen, { hand }] = [screenOf(reviewed, still), still];
  const dealOf = (number: number): number => stills.findIndex((one) => one.hand === number);
  const moves = stills.findLastIndex((one) => one.hand === hand) - dealOf(hand);
  const turn = (label: string, to: number): Button =>
    pageButton(label, reviewed, ["still", to, ...from]).setDisabled(!stills[to]);
  // This button may open the same still as Next does, and ids must be unique, so its id ends in "hand".
  const toHand = (number: number): Button[] =>
    dealOf(number) < 0
      ? []
      : [
          button(say("layout.hand", { hand: number }), [
            "review",
            reviewed.id,
            "still",
            dealOf(number),
            ...from,
            "hand",
          ]),
        ];
  return {
    screen,
    embed: {
      title:
        at === dealOf(hand)
          ? say("review.still.start", { hand })
          : say("review.still", { hand, move: at - dealOf(hand), moves }),
      description: still.ended
        ? lastHandField(say, sharer ? { ...still.position, seat: null } : still.position, players)[0]?.value
        : lines(...screen.news.map((one) => happeningLine(say, players, one))),
      color: COLOURS.neutral,
    },
    rows: [
      row(
        turn(say("button.previous"), at - 1),
        turn(say("button.next"), at + 1),
        ...shareButton(say, reviewed, ["still", at]),
      ),
      row(back, ...toHand(hand - 1), ...toHand(hand + 1)),
    ],
  };
}

export function reviewView(say: Say, page: ReviewPage): Reply {
  return { ...drawn(say, page), isPrivate: true };
}

/** The page for all to see, with no buttons. */
export function sharedPageView(say: Say, sharer: Person, page: ReviewPage): Reply {
  const description = lines(
    say("review.shared", { player: person(sharer), game: say(`table.game.${page.screen.position.rules.game}`) }),
    page.embed.description,
  );
  return drawn(say, { ...page, embed: { ...page.embed, description }, rows: [] });
}

function drawn(say: Say, { screen, embed: bare, rows }: ReviewPage): Reply {
  const key = seatKey(say, screen);
  const embed = { ...bare, description: lines(bare.description, key && `-# ${key}`) };
  const picture = screenPicture(say, screen);
  const hand = screen.faceUp ? [] : [handField(say, screen)];
  return { embed, rows, picture: { ...picture, fallbackFields: [...(picture.fallbackFields ?? []), ...hand] } };
}

/** The screen for a still, with the move that led to it marked. */
function screenOf({ players, dailyLabel }: Reviewed, { position, faceUp, ended }: ReplayFrame): Screen {
  const screen = ended ? endedScreen(position, players, ended) : { position, players, faceUp };
  const { happenings } = screen.position;
  const lastPlay = happenings.findLastIndex(({ kind }) => kind === "play");
  return { ...screen, label: dailyLabel, news: happenings.slice(Math.max(0, lastPlay)) };
}

function pageButton(label: string, { id }: Reviewed, name: PageName, style?: ButtonStyle): Button {
  return button(label, ["review", id, ...name], style);
}

function shareButton(say: Say, { id, dailyLabel }: Reviewed, name: PageName): Button[] {
  return dailyLabel ? [] : [button(say("button.share"), ["share-review", id, ...name])];
}
