import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { drawable } from "../../../platform/pictures/letters.ts";
import type { Picture } from "../../../platform/pictures/picture.ts";
import type { Reply, Row } from "../../../platform/views/reply.ts";
import { button, COLOURS, field, row, wideField } from "../../../platform/views/reply.ts";
import { isolated, lines, medalOf, nameOf, oneLine, person, shortened } from "../../../platform/views/text.ts";
import { playButton } from "../../dominoes/index.ts";
import type { Badge } from "../../servers/index.ts";
import { badgeName } from "../../servers/index.ts";
import type { Figure, ProfileScene } from "../pictures/scene.ts";
import type { Profile } from "../rules/profile.ts";

const NONE = "–";
const MEDALS = ["stats.gold", "stats.silver", "stats.bronze"] as const;
const DRAWN_LETTERS = 24;

export function profileView(say: Say, who: Person, profile: Profile): Reply {
  const { medals, titles, badges, rating, ratedMatches } = profile;
  const [pot, rated, streak] = figuresOf(say, profile);
  const won = MEDALS.map((key, at) => Boolean(medals[at]) && medalOf(at + 1) + say(key, { times: medals[at] ?? 0 }));
  const honours = [...won, titles > 0 && `🏆 ${say("profile.titles", { titles })}`];
  const ratingText = ratedMatches > 0 && profile.isProvisional ? say("career.provisional", { rating }) : rated.value;
  const names = badges.map((badge) => badgeName(say, badge).replaceAll(" ", "\u00a0"));
  return {
    embed: {
      author: { name: isolated(oneLine(nameOf(who))) },
      description: honours.filter(Boolean).join(" · ") || undefined,
      color: COLOURS.neutral,
      // A phone stacks the fields, so each takes one line.
      fields: [
        field(pot.label, `${pot.value} · ${pot.note}`),
        field(rated.label, `${ratingText} · ${rated.note}`),
        field(streak.label, `${streak.value} · ${streak.note}`),
        wideField(say("profile.badges"), [badgeCount(say, profile), ...names].join(" · ")),
      ],
    },
    picture: cardOf(say, who, profile, [pot, rated, streak]),
    rows: [buttonRow(say)],
  };
}

function buttonRow(say: Say): Row {
  return row(playButton(say), button(say("profile.badges"), ["badges"]));
}

function badgeCount(say: Say, { badges, onOffer }: Profile): string {
  return say("profile.out-of", { count: badges.length, all: onOffer.length });
}

function figuresOf(say: Say, { pot, standing, rating, ratedMatches, streak }: Profile): [Figure, Figure, Figure] {
  return [
    {
      label: say("field.pot"),
      value: pot === undefined ? NONE : say.money(pot),
      note: standing ? say("profile.place", standing) : say("profile.no-place"),
    },
    {
      label: say("career.rating"),
      value: say.count(rating),
      note: say("profile.matches", { matches: ratedMatches }),
    },
    {
      label: say("daily.streak"),
      value: say("daily.days", { days: streak.days }),
      note: say("profile.best", { days: streak.best }),
    },
  ];
}

function cardOf(say: Say, who: Person, profile: Profile, figures: Figure[]): Picture {
  const { medals, titles, badges, onOffer } = profile;
  const scene: ProfileScene = {
    kind: "profile",
    drawnBy: "features/profiles/pictures/card",
    format: "png",
    name: shortened(drawable(who.name) ?? say("button.profile"), DRAWN_LETTERS),
    figures,
    honours: [...medals, titles].map((count) => ({ count: say.count(count), isWon: count > 0 })),
    badges: {
      label: say("profile.badges"),
      count: badgeCount(say, profile),
      areEarned: onOffer.map((badge) => badges.includes(badge)),
    },
  };
  return { scene, alt: say("profile.alt") };
}

/** For someone who has never played. Only their own is private: another's is there for them to see. */
export function invitationView(say: Say, other?: Person): Reply {
  const description = other ? say("profile.invite", { name: person(other) }) : say("profile.invite.own");
  return { embed: { description, color: COLOURS.neutral }, rows: [buttonRow(say)], isPrivate: !other };
}

export function badgesToEarnView(say: Say, held: Badge[], onOffer: Badge[]): Reply {
  const left = onOffer.filter((badge) => !held.includes(badge));
  const entries = left.map((badge) => `**${badgeName(say, badge)}** · ${say(`badge.${badge}.how`)}`);
  return {
    embed: {
      title: say(left.length > 0 ? "profile.to-earn" : "profile.all-earned"),
      description: lines(...entries) || undefined,
      color: COLOURS.triple,
    },
    isPrivate: true,
  };
}
