import { existsSync, readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

const file = new URL("../../../shared/discord-api/openapi.json", import.meta.url);
export const hasOpenApi = existsSync(file);

let ajv = null;
function validator(name) {
  ajv ??= new Ajv({ strict: false, validateFormats: false }).addSchema(JSON.parse(readFileSync(file, "utf8")), "api");
  return ajv.getSchema(`api#/components/schemas/${name}`);
}

const CALLBACKS = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

function schemaOf({ method, path, body }) {
  if (path.endsWith("/callback")) return CALLBACKS[body.type];
  if (path.endsWith("/commands")) return "ApplicationCommandUpdateRequest";
  if (path.startsWith("/webhooks")) {
    return method === "POST" ? "IncomingWebhookRequestPartial" : "IncomingWebhookUpdateRequestPartial";
  }
  if (path.endsWith("/threads")) return "CreateTextThreadWithoutMessageRequest";
  if (/^\/channels\/\d+$/.test(path)) return "UpdateThreadRequestPartial";
  if (path.startsWith("/channels")) return method === "POST" ? "MessageCreateRequest" : "MessageEditRequestPartial";
}

/** How a call departs from Discord's OpenAPI description; nothing when that file is absent. */
export function departures(call) {
  const name = hasOpenApi && call.body && schemaOf(call);
  if (!name) return [];
  // The description types this field as a number; Discord's docs and discord.js have a string.
  const body = JSON.parse(JSON.stringify(call.body), (key, value) =>
    key === "default_member_permissions" && value ? Number(value) : value,
  );
  const validate = validator(name);
  return [body].flat().flatMap((one) => (validate(one) ? [] : [`${name}: ${ajv.errorsText(validate.errors)}`]));
}
