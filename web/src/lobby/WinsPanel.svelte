<!-- @component The lobby's tally of wins, which the host can clear for a new evening. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Wins from "../shared/Wins.svelte";

  let { table }: { table: TableMessage } = $props();

  let asking = $state(false);

  async function clear() {
    if (await client.ask({ type: "clear_wins" })) asking = false;
  }
</script>

{#if table.seats.some(({ wins }) => wins)}
  <div class="panel">
    <Wins seats={table.seats} named />
    {#if table.you_host}<button class="button" onclick={() => (asking = true)}>Start a new tally</button>{/if}
  </div>
{/if}

{#if asking}
  <Dialog title="Start a new tally?" onclose={() => (asking = false)}>
    <p>Everyone's wins at this table go back to 0.</p>
    <button class="button main" onclick={clear}>Clear the wins</button>
  </Dialog>
{/if}
