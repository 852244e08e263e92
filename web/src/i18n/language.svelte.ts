/** This device's language, and the functions that every part of the page words its text with. */

import languages from "virtual:languages";
import { recall, remember } from "../net/storage";
import { Wording, type Argument, type Phrase } from "./wording";

/** A name or other text that is the same in every language, or a sentence that is still to be worded. */
export type Words = string | Phrase;
export const AUTO = "auto";
const FALLBACK = "en";
const RETRY_MS = 1000;

const known = (code: string | null) => languages.find((each) => each.code.toLowerCase() === code?.toLowerCase());

/** The first of the browser's languages that has a catalogue, such as "de" for "de-CH". */
function browsers(): string {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return known(wanted.find(known) ?? FALLBACK)!.code;
}

class Language {
  /** A language's code, or AUTO. */
  chosen: string = $state(known(recall("language"))?.code ?? AUTO);
  wording: Wording = $state.raw(new Wording(FALLBACK, ""));
  /** The file that the wording came from, which the static site keeps for playing offline. */
  file = $state.raw({ address: "", text: "" });
  #loads = 0;

  /** Of the language that the page is in. */
  get code(): string {
    return this.wording.code;
  }

  /** The same with the browser's region, such as "en-GB", which decides how dates look and which voice reads. */
  get regional(): string {
    return navigator.languages.find((tag) => tag.startsWith(`${this.code}-`)) ?? this.code;
  }

  /** The page waits for this before it draws anything. Offline, it makes do with a language that has been kept. */
  async start(): Promise<void> {
    addEventListener("languagechange", () => this.#load(this.chosen));
    for (;;) {
      for (const choice of [this.chosen, FALLBACK, ...languages.map(({ code }) => code)]) {
        if (await this.#load(choice)) return;
      }
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }

  /** False if its catalogue can't be fetched. The page then stays as it is. */
  async choose(choice: string): Promise<boolean> {
    const load = this.#loads + 1;
    if (!(await this.#load(choice))) return false;
    if (load === this.#loads) remember("language", (this.chosen = choice));
    return true;
  }

  async #load(choice: string): Promise<boolean> {
    const load = ++this.#loads;
    const { code, address } = known(choice === AUTO ? browsers() : choice)!;
    const catalogue = await fetch(address)
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    const wording = new Wording(code, catalogue);
    if (!wording.has("language-name")) return false;
    if (load === this.#loads) {
      this.file = { address, text: catalogue };
      this.wording = wording;
      document.documentElement.lang = code;
    }
    return true;
  }
}

export const language = new Language();

/** A sentence to word later, or to pass to another as an argument. */
export function phrase(key: string, args?: Record<string, Argument>): Phrase {
  return { key, args };
}

/** The listener, among players' names. */
export const YOU = phrase("you");

/** In markup or `$derived`, the text follows a change of language. So keep `Words` in state, and word them there. */
export function say(words: Words): string {
  return language.wording.word(words);
}

export function t(key: string, args?: Record<string, Argument>): string {
  return say(phrase(key, args));
}

/** Whole sentences, one after another. Missing ones are left out. */
export function sentences(...all: (Words | null | undefined)[]): string {
  return language.wording.word(all.filter(Boolean), { join: "sentences" });
}

/** A number that stands outside any sentence. */
export function numeral(number: number): string {
  return language.wording.word(number);
}

/** For what the protocol names in English, such as a game's options. One that no catalogue knows stays as it came. */
export function named(key: string, english: string): Words {
  return language.wording.has(key) ? phrase(key) : english;
}
