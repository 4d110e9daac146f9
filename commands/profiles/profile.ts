import { badgesOf, readProfile } from "../../src/features/profiles/read-profile.ts";
import { hasPlayed } from "../../src/features/profiles/rules/profile.ts";
import { badgesToEarnView, invitationView, profileView } from "../../src/features/profiles/views/profile.ts";
import { badgesOnOffer } from "../../src/features/servers/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import type { Command } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand, userOption } from "../../src/platform/discord/interactions/definition.ts";
import { refusalView } from "../../src/platform/views/reply.ts";

export const profile: Command<TournamentsContext> = {
  data: slashCommand("profile", "command.profile", userOption("player", "command.profile.player")),

  async run(request, context) {
    const { say, user } = request;
    const named = request.person("player");
    if (named?.isBot) return refusalView(say("profile.bot"));
    const who = named ?? user;
    const found = await readProfile(context, request, who.id);
    if (hasPlayed(found)) return profileView(await request.sayAloud(), who, found);
    return who.id === user.id ? invitationView(say) : invitationView(await request.sayAloud(), who);
  },

  buttons: {
    async profile(request, context) {
      const { say, user } = request;
      const found = await readProfile(context, request, user.id);
      return hasPlayed(found) ? { ...profileView(say, user, found), isPrivate: true } : invitationView(say);
    },
    badges: async ({ say, guildId, user, place }, { store }) =>
      badgesToEarnView(say, await badgesOf(store, guildId, user.id), badgesOnOffer(place)),
  },
};
