import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import type { Say } from "./language.ts";
import { english, language } from "./language.ts";
import type { Catalogue } from "./messages.ts";
import { pt } from "./pt.ts";

/** Under each value of the `language` setting: its catalogue, and the Discord locales that get it, the usual one first. */
export const LANGUAGES: Record<string, { catalogue: Catalogue; locales: string[] }> = {
  en: { catalogue: en, locales: ["en-US"] },
  es: { catalogue: es, locales: ["es-419", "es-ES"] },
  pt: { catalogue: pt, locales: ["pt-BR"] },
  fr: { catalogue: fr, locales: ["fr"] },
};

export const EVERY_SAY: Say[] = Object.values(LANGUAGES).flatMap(({ catalogue, locales }) =>
  locales.map((locale) => language(locale, catalogue)),
);

/** The language for someone whose Discord is in this locale. */
export function speaking(locale: string | undefined): Say {
  return EVERY_SAY.find((say) => say.locale === locale) ?? english;
}

/** For a public message: the server's language if it has set one, and otherwise that of whoever the message is for. */
export function speakingInPublic(setting: string, locale = ""): Say {
  const locales = LANGUAGES[setting]?.locales;
  return speaking(!locales || locales.includes(locale) ? locale : locales[0]);
}

/** Gives each server's `language` setting. */
export interface Languages {
  of(guildId: string): Promise<string>;
}
