/** Reads the guide aloud, with a voice on this device: one that lives on a server would be sent the words. */

import { language } from "../i18n/language.svelte";

const speech = "speechSynthesis" in window ? speechSynthesis : null;

/** Android writes "de_DE". */
const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
const languageOf = (tag: string) => tag.split("-")[0].toLowerCase();

class Voice {
  on = $state(false);
  #voices: SpeechSynthesisVoice[] = $state.raw([]);
  /** One for the page's language. Any other would mispronounce it. */
  #voice = $derived.by(() => {
    const fit = this.#voices.filter((voice) => languageOf(tagOf(voice)) === languageOf(language.code));
    return fit.find((voice) => voice.default) ?? fit.find((voice) => tagOf(voice) === language.regional) ?? fit.at(0);
  });

  constructor() {
    const find = () => (this.#voices = speech?.getVoices().filter(({ localService }) => localService) ?? []);
    speech?.addEventListener?.("voiceschanged", find);
    find();
  }

  get available(): boolean {
    return this.#voice !== undefined;
  }

  /** It gives a function that stops it. */
  say(text: string): () => void {
    if (this.on && this.#voice)
      speech?.speak(
        Object.assign(new SpeechSynthesisUtterance(text), { voice: this.#voice, lang: tagOf(this.#voice) }),
      );
    return () => speech?.cancel();
  }
}

export const voice = new Voice();
