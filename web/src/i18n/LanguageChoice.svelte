<!-- @component The language among other settings, with a word on who translated it. -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";
  import { language, t } from "./language.svelte";
  import LanguageSelect from "./LanguageSelect.svelte";

  const id = $props.id();
  let failed = $state(false);
</script>

<div class="field">
  <label for={id}><Icon name="globe" />{t("language-label")}</label>
  <LanguageSelect {id} onchosen={(loaded) => (failed = !loaded)} />
  {#if failed}
    <p role="alert">{t("language-not-loaded")}</p>
  {:else if language.code !== "en"}
    <p class="soft">{t("language-note")}</p>
  {/if}
</div>

<style>
  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  p {
    flex-basis: 100%;
    font-size: 0.85rem;
  }
</style>
