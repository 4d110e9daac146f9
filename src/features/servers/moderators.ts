import {
  type APIApplicationCommandPermission,
  type APIGuildApplicationCommandPermissions,
  ApplicationCommandPermissionType as GrantTo,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Problem } from "../../platform/basics/refusal.ts";
import { Refusal } from "../../platform/basics/refusal.ts";
import type { DiscordApi } from "../../platform/discord/api/api.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import { mayDo } from "../../platform/discord/messages/permissions.ts";
import { Coalescer } from "../../platform/runtime/coalescer.ts";
import { codeOf } from "../../platform/runtime/host-error.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import { within } from "../../platform/runtime/within.ts";

// Short enough to refuse in words of its own before the request's 2 seconds are up.
const ASK_WITHIN_MS = 1500;

function holds({ interaction }: Request, permission: bigint): boolean {
  return mayDo(BigInt(interaction.member?.permissions ?? 0), permission);
}

/** Who may moderate: members with Timeout Members, and those to whom an admin granted `/pots`. */
export class Moderators {
  readonly #lookups = new Coalescer<unknown>();

  constructor(
    private readonly api: DiscordApi,
    private readonly potsCommandId: string,
    private readonly log: Logger,
  ) {}

  async require(request: Request, otherwise: Problem = { kind: "not-a-moderator" }): Promise<void> {
    if (!request.place.hasModerators) throw new Refusal(otherwise);
    if (holds(request, PermissionFlagsBits.ModerateMembers) || isGranted(request, await this.#grants(request))) return;
    throw new Refusal(otherwise);
  }

  /** Members share a lookup only if it began after they asked, so a grant that is removed stops working at once. */
  async #grants({ interaction, guildId }: Request): Promise<APIApplicationCommandPermission[]> {
    const route = Routes.applicationCommandPermissions(interaction.application_id, guildId, this.potsCommandId);
    try {
      const lookUp = (): Promise<unknown> => within(ASK_WITHIN_MS, this.api.get(route, { withinMs: ASK_WITHIN_MS }));
      const answer = await within(ASK_WITHIN_MS, this.#lookups.run(guildId, lookUp));
      return (answer as APIGuildApplicationCommandPermissions).permissions;
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownApplicationCommandPermissions) return [];
      this.log.warn({ error, guildId }, "Could not read who was granted /pots");
      throw new Refusal({ kind: "grants-unknown" });
    }
  }
}

/** Discord's order: the user's own entry, then any of their roles, then @everyone, whose id is the server's. */
function isGranted({ user, guildId, interaction }: Request, grants: APIApplicationCommandPermission[]): boolean {
  const roles = grants.filter(({ type }) => type === GrantTo.Role);
  const deciding = [
    grants.filter(({ type, id }) => type === GrantTo.User && id === user.id),
    roles.filter(({ id }) => id !== guildId && interaction.member?.roles.includes(id)),
    roles.filter(({ id }) => id === guildId),
  ].find((level) => level.length > 0);
  return deciding?.some(({ permission }) => permission) ?? false;
}

/** A change to the whole server needs Manage Server, even from someone who was granted `/pots`. */
export function requireManager(request: Request): void {
  if (holds(request, PermissionFlagsBits.ManageGuild)) return;
  throw new Refusal({ kind: "not-a-manager" });
}
