<!-- @component A globe that opens the list of languages, for someone who can't read the present one. -->
<script lang="ts">
  import { notices } from "../notices/notices.svelte";
  import Icon from "../shared/Icon.svelte";
  import { phrase, t } from "./language.svelte";
  import LanguageSelect from "./LanguageSelect.svelte";

  const label = $derived(t("language-label"));
</script>

<div class="button quiet" title={label}>
  <Icon name="globe" />
  <LanguageSelect aria-label={label} onchosen={(loaded) => loaded || notices.say(phrase("language-not-loaded"))} />
</div>

<style>
  div {
    --icon: max(24px, 0.9rem);
    position: relative;
    display: flex;
    flex: none;
    padding: 0;
    font-weight: inherit;
  }
  /* It lies unseen over the globe, so one tap opens the system's own list. */
  div > :global(select) {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    max-width: none;
    opacity: 0;
    cursor: pointer;
  }
  div:has(:global(:focus-visible)) {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }
</style>
