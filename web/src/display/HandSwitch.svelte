<!-- @component While a big screen shows the table, this offers a player to see just their hand. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import Tool from "../shared/Tool.svelte";
  import { handOnly } from "./handOnly.svelte";

  let { table }: { table: TableMessage } = $props();

  const on = $derived(handOnly.isOn(table));
</script>

<Tool
  icon={on ? "hand" : "screen"}
  label={t("display-just-my-hand")}
  aria-pressed={on}
  onclick={() => handOnly.choose(table, !on)}
/>

{#if !handOnly.isChosen(table)}
  <Banner text={t("display-offer-hand")}>
    <button class="button main" onclick={() => handOnly.choose(table, true)}>{t("display-yes")}</button>
    <button class="button" onclick={() => handOnly.choose(table, false)}>{t("display-no")}</button>
  </Banner>
{/if}
