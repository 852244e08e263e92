<!-- @component This browser's finished games. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import { counted } from "../shared/words";
  import GameRow from "./GameRow.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  const FIRST_FEW = 5;

  const games = $derived(client.finished);
  let all = $state(false);
</script>

{#if games.length}
  <section class="panel" aria-label="Your games">
    <h2>Your games</h2>
    <ul>
      {#each all ? games : games.slice(0, FIRST_FEW) as entry (entry.record)}<GameRow {welcome} {entry} />{/each}
    </ul>
    {#if games.length > FIRST_FEW}
      <button class="button quiet" onclick={() => (all = !all)}>
        {all ? "Show fewer" : `Show all ${games.length}`}
      </button>
    {/if}
    {#if welcome.keep_days}
      <p class="soft">
        A table and its games are removed when nobody has used it for {counted(welcome.keep_days, "day")}.
      </p>
    {/if}
  </section>
{/if}
