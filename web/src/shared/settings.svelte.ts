/** What this device's user prefers. It is remembered, and mirrored on the root element for the style sheets. */

import { MediaQuery } from "svelte/reactivity";
import { recall, remember } from "../net/storage";

const CHOICES = {
  sound: ["on", "off"],
  theme: ["auto", "light", "dark"],
  motion: ["auto", "full", "reduced"],
  guard: ["on", "off"],
  vibrate: ["on", "off"],
  notify: ["off", "on"],
  keys: ["on", "off"],
} as const;

export type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function recalled<Name extends keyof Chosen>(name: Name): Chosen[Name] {
  return (CHOICES[name].find((choice) => choice === recall(name)) ?? CHOICES[name][0]) as Chosen[Name];
}

const systemDark = new MediaQuery("prefers-color-scheme: dark");
const systemStill = new MediaQuery("prefers-reduced-motion: reduce");

/** A low, wide screen, such as a phone on its side. Pages set side by side what they would stack. */
export const sideways = new MediaQuery("(height < 31rem) and (width >= 35rem)");

class Settings {
  chosen: Chosen = $state({
    sound: recalled("sound"),
    theme: recalled("theme"),
    motion: recalled("motion"),
    guard: recalled("guard"),
    vibrate: recalled("vibrate"),
    notify: recalled("notify"),
    keys: recalled("keys"),
  });
  muted = $derived(this.chosen.sound === "off");
  dark = $derived(this.chosen.theme === "auto" ? systemDark.current : this.chosen.theme === "dark");
  /** Reduced motion. */
  still = $derived(this.chosen.motion === "auto" ? systemStill.current : this.chosen.motion === "reduced");

  choose<Name extends keyof Chosen>(name: Name, choice: Chosen[Name]): void {
    this.chosen[name] = choice;
    remember(name, choice);
  }
}

export const settings = new Settings();

$effect.root(() => {
  $effect(() => {
    document.documentElement.dataset.theme = settings.dark ? "dark" : "light";
    document.documentElement.dataset.motion = settings.still ? "reduced" : "full";
    document.documentElement.toggleAttribute("data-sideways", sideways.current);
  });
});
