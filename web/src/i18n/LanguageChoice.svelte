<!-- @component Chooses this device's language. Each is named in itself, so that it can be found from any other. -->
<script lang="ts">
  import languages from "virtual:languages";
  import { AUTO, language, t } from "./language.svelte";

  const id = $props.id();
  let failed = $state(false);

  async function choose(field: HTMLSelectElement) {
    failed = !(await language.choose(field.value));
    field.value = language.chosen;
  }
</script>

<div class="field">
  <label for={id}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="9.5" />
      <ellipse cx="12" cy="12" rx="4.2" ry="9.5" />
      <path d="M3.2 8.7h17.6M3.2 15.3h17.6" />
    </svg>
    {t("language-label")}
  </label>
  <select {id} value={language.chosen} onchange={({ currentTarget }) => choose(currentTarget)}>
    <option value={AUTO}>{t("language-auto")}</option>
    {#each languages as { code, name } (code)}<option value={code} lang={code} translate="no">{name}</option>{/each}
  </select>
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
  svg {
    width: 1.3rem;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.6;
  }
  select {
    max-width: 100%;
  }
  p {
    flex-basis: 100%;
    font-size: 0.85rem;
  }
</style>
