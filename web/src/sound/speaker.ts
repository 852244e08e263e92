/** The device's audio output. It runs only round sounds, since a running one drains a phone and holds up its music. */

const IDLE_MS = 10_000;

/** Only Safari has this. An iPhone's silent switch mutes a page, unless the type is "playback". */
const { audioSession } = navigator as { audioSession?: { type: "auto" | "playback" } };

let context: AudioContext | null = null;
let idle = 0;

/** A browser allows sound only from a tap or a key onwards, so call this during one. */
export function allowSound(): void {
  context ??= new AudioContext();
  speaker();
}

/** The running output, or null if no sound is allowed. It stays awake for a while after each call. */
export async function speaker(): Promise<AudioContext | null> {
  if (!context) return null;
  if (audioSession) audioSession.type = "playback";
  clearTimeout(idle);
  idle = setTimeout(rest, IDLE_MS);
  await context.resume().catch(() => {});
  return context.state === "running" ? context : null;
}

function rest(): void {
  context?.suspend().catch(() => {});
  if (audioSession) audioSession.type = "auto";
}
