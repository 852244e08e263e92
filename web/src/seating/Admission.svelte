<!-- @component The host's say in who gets a seat: the lock, a new link, and the guests who have been removed. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Switch from "../shared/Switch.svelte";
  import ConfirmButton from "./ConfirmButton.svelte";

  let { table }: { table: TableMessage } = $props();

  async function renew() {
    if (await client.ask({ type: "new_link" })) client.say("The old link now works only for the players.");
  }
</script>

<Switch label="Lock the table" on={table.locked} onswitch={(locked) => client.ask({ type: "lock", locked })} />
{#if table.locked}<p class="soft">Nobody new can take a seat, unless you allow it.</p>{/if}
<ConfirmButton label="Make a new link" sure="Yes, and send any watchers away" onconfirm={renew} />
{#each table.removed as { key, name } (key)}
  <div class="field">
    <p><b>{name}</b> <span class="soft">removed</span></p>
    <button class="button" aria-label="Let back in: {name}" onclick={() => client.ask({ type: "readmit", key })}>
      Let back in
    </button>
  </div>
{/each}
