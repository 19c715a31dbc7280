// Every file in ./languages is a language, named by its code. English defines what they must hold.
import { computed } from "@preact/signals";
import { lang } from "../model/store";
import english from "./languages/en";

export type Strings = typeof english;

const files = import.meta.glob<Strings>("./languages/*.ts", { eager: true, import: "default" });

export const CATALOGUES = new Map(
  Object.entries(files).map(([path, strings]) => [path.replace(/^.*\/|\.ts$/g, ""), strings]),
);
export const LANGUAGES = [...CATALOGUES.keys()];

export const language = computed(() => {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  return lang.value ?? preferred.find((code) => CATALOGUES.has(code)) ?? "en";
});

/** The current language's strings. Text between `**` is shown in bold. */
export function words(): Strings {
  return CATALOGUES.get(language.value) ?? english;
}
