// The links with which Pips is added to a server, or to a person's own account.
import { type APIApplication, PermissionFlagsBits as Can, ApplicationIntegrationType as Install } from "discord.js";

const AUTHORIZE = "https://discord.com/oauth2/authorize";
const NEEDED_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads |
  Can.EmbedLinks |
  Can.AttachFiles;

export function inviteLink(applicationId: string): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${NEEDED_PERMISSIONS}`;
}

export function accountLink(applicationId: string): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=applications.commands&integration_type=${Install.UserInstall}`;
}

/** Whether the Developer Portal lets people add the application to their accounts. */
export function allowsAccounts({ integration_types_config: installs = {} }: APIApplication): boolean {
  return Install.UserInstall in installs;
}
