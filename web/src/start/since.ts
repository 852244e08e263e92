const DAY_MS = 86_400_000;
const time = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** Briefly when something happened, given in seconds since 1970. */
export function since(seconds: number): string {
  const [then, midnight] = [seconds * 1000, new Date().setHours(0, 0, 0, 0)];
  return then >= midnight ? time.format(then) : then >= midnight - DAY_MS ? "Yesterday" : date.format(then);
}
