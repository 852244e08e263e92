<!-- @component This browser's finished games. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import GameRow from "./GameRow.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  const FIRST_FEW = 5;

  const games = $derived(client.finished);
  let all = $state(false);
</script>

{#if games.length}
  <section class="panel" aria-label={t("start-your-games")}>
    <h2>{t("start-your-games")}</h2>
    <ul>
      {#each all ? games : games.slice(0, FIRST_FEW) as entry (entry.record)}<GameRow {welcome} {entry} />{/each}
    </ul>
    {#if games.length > FIRST_FEW}
      <button class="button quiet" onclick={() => (all = !all)}>
        {all ? t("start-show-fewer") : t("start-show-all", { count: games.length })}
      </button>
    {/if}
    {#if welcome.keep_days}
      <p class="soft">
        {t("start-kept-for", { days: welcome.keep_days })}
      </p>
    {/if}
  </section>
{/if}
