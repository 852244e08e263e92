<!-- @component Pick a name and a frog. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import Frog from "../shared/Frog.svelte";
  import { FROGS, type FrogColour, type Profile } from "./profile";

  interface Props {
    first: Profile;
    /** Other people's frogs. */
    taken: FrogColour[];
    verb: string;
    onsubmit: (profile: Profile) => void;
  }
  let { first, taken, verb, onsubmit }: Props = $props();

  let { name, frog: wanted } = $state(untrack(() => first));
  const frog = $derived([wanted, ...FROGS].find((colour) => !taken.includes(colour)) ?? wanted);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit({ name, frog });
  }
</script>

<form onsubmit={submit}>
  <label class="field">
    {t("lobby-name")} <input bind:value={name} required dir="auto" size="14" autocomplete="nickname" />
  </label>
  <div class="frogs" role="group" aria-label={t("lobby-frog")}>
    {#each FROGS as colour (colour)}
      <button
        type="button"
        aria-label={t("lobby-frog-colour", { colour })}
        aria-pressed={colour === frog}
        disabled={taken.includes(colour)}
        onclick={() => (wanted = colour)}
      >
        <Frog {colour} size="52px" />
      </button>
    {/each}
  </div>
  <button class="button main">{verb}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  input {
    flex: 1;
    min-width: 0;
    font-size: 1.15rem;
  }
  .frogs {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .frogs button {
    display: grid;
    place-items: center;
    padding: 0.2rem 0;
    border: 3px solid transparent;
    border-radius: 0.8rem;
  }
  .frogs [aria-pressed="true"] {
    border-color: var(--link);
    background: var(--sunken);
  }
  :disabled {
    opacity: 0.25;
  }
</style>
