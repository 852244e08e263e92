<!-- @component The lobbies and unfinished games that this browser can return to. It leaves room for a new game below. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import GameRow from "./GameRow.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  const wide = new MediaQuery("width >= 64rem");
  const few = $derived(wide.current ? 3 : 2);
  const entries = $derived(client.unfinished);
  let all = $state(false);
</script>

{#if entries.length}
  <section class="panel" aria-label={t("start-carry-on")}>
    <div class="top">
      <h2>{t("start-carry-on")}</h2>
      {#if entries.length > few}
        <button class="button quiet" aria-expanded={all} onclick={() => (all = !all)}>
          {all ? t("start-show-fewer") : t("start-more", { count: entries.length - few })}
        </button>
      {/if}
    </div>
    <ul>
      {#each all ? entries : entries.slice(0, few) as entry (entry.code)}<GameRow {welcome} {entry} />{/each}
    </ul>
  </section>
{/if}

<style>
  section {
    gap: 0;
    padding: 2px 4px 6px 12px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 36px;
  }
  .top .button {
    color: var(--link);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    column-gap: 1.5rem;
  }
</style>
