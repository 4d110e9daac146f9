import { type APIModalInteractionResponseCallbackData, ComponentType } from "discord.js";
import { invalid, within } from "./limits.ts";
import type { Message } from "./model.ts";

export interface Field {
  name: string;
  label: string;
  minLength: number;
  maxLength: number;
  isRequired: boolean;
}

/** A modal, as it opened for one member. */
export interface Form {
  customId: string;
  title: string;
  fields: Field[];
  userId: string;
  /** The one whose button opened it. */
  message: Message | undefined;
}

export type FormBody = Partial<APIModalInteractionResponseCallbackData>;

const TEXT_LIMIT = 4000;

/** Checks a modal against Discord's limits. Of what it may hold, the stand-in knows only text inputs in labels. */
export function readForm(body: FormBody): Pick<Form, "customId" | "title" | "fields"> {
  const { custom_id: customId = "", title = "", components = [] } = body;
  within("custom_id", customId, 1, 100);
  within("form title", title, 1, 45);
  within("form components", components, 1, 5);
  const fields = components.map((part): Field => {
    if (part.type !== ComponentType.Label || part.component.type !== ComponentType.TextInput)
      throw invalid("a form's component is not a text input in a label");
    const { custom_id: name, min_length: minLength = 0, max_length: maxLength = TEXT_LIMIT, required } = part.component;
    within("label", part.label, 1, 45);
    within("custom_id", name, 1, 100);
    if (minLength < 0 || maxLength < Math.max(1, minLength) || maxLength > TEXT_LIMIT)
      throw invalid(`${name} cannot take ${minLength} to ${maxLength} characters`);
    return { name, label: part.label, minLength, maxLength, isRequired: required ?? true };
  });
  if (new Set(fields.map(({ name }) => name)).size < fields.length) throw invalid("a form uses a custom_id twice");
  return { customId, title, fields };
}

/** The data of a submission. It refuses what Discord's app would not let a member send. */
export function submissionData({ customId, fields }: Form, values: Record<string, string>): object {
  const stray = Object.keys(values).find((key) => !fields.some(({ name }) => name === key));
  if (stray !== undefined) throw invalid(`the form has no field ${stray}`);
  const components = fields.map(({ name, minLength, maxLength, isRequired }, at) => {
    const value = values[name] ?? "";
    if (isRequired || value) within(name, value, Math.max(1, minLength), maxLength);
    const component = { type: ComponentType.TextInput, id: 2 * at + 2, custom_id: name, value };
    return { type: ComponentType.Label, id: 2 * at + 1, component };
  });
  return { custom_id: customId, components };
}
