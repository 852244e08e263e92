<!-- @component The list of languages. Each is named in itself, so that it can be found from any other. -->
<script lang="ts">
  import type { HTMLSelectAttributes } from "svelte/elements";
  import languages from "virtual:languages";
  import { AUTO, language, t } from "./language.svelte";

  /** `onchosen` is told whether the language could be loaded. */
  let { onchosen, ...rest }: { onchosen: (loaded: boolean) => void } & HTMLSelectAttributes = $props();

  async function choose(field: HTMLSelectElement) {
    onchosen(await language.choose(field.value));
    field.value = language.chosen;
  }
</script>

<select {...rest} value={language.chosen} onchange={({ currentTarget }) => choose(currentTarget)}>
  <option value={AUTO}>{t("language-auto")}</option>
  {#each languages as { code, name } (code)}<option value={code} lang={code} translate="no">{name}</option>{/each}
</select>
