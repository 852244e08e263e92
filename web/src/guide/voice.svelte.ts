/** Reads the guide aloud, with a voice on this device: one that lives on a server would be sent the words. */

const speech = "speechSynthesis" in window ? speechSynthesis : null;

class Voice {
  on = $state(false);
  #voice: SpeechSynthesisVoice | undefined = $state.raw();

  constructor() {
    const find = () => {
      const english = speech?.getVoices().filter(({ localService, lang }) => localService && lang.startsWith("en"));
      this.#voice = english?.find((voice) => voice.default) ?? english?.[0];
    };
    speech?.addEventListener?.("voiceschanged", find);
    find();
  }

  get available(): boolean {
    return this.#voice !== undefined;
  }

  /** It gives a function that stops it. */
  say(text: string): () => void {
    if (this.on && this.#voice)
      speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: this.#voice }));
    return () => speech?.cancel();
  }
}

export const voice = new Voice();
