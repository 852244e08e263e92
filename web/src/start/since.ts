import { language, t } from "../i18n/language.svelte";

const DAY_MS = 86_400_000;

/** Briefly when something happened, given in seconds since 1970. */
export function since(seconds: number): string {
  const [then, midnight] = [new Date(seconds * 1000), new Date().setHours(0, 0, 0, 0)];
  if (+then >= midnight) return then.toLocaleTimeString(language.regional, { timeStyle: "short" });
  if (+then >= midnight - DAY_MS) return t("start-yesterday");
  return then.toLocaleDateString(language.regional, { dateStyle: "medium" });
}
