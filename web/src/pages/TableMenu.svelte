<!-- @component The table during a game: its link, its seats and the house rules. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage, Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Invite from "./Invite.svelte";
  import { lastProfile } from "./profile";

  let { welcome, table, onclose }: { welcome: Welcome; table: TableMessage; onclose: () => void } = $props();

  let ending = $state(false);
  const seated = $derived(table.seats.some((seat) => seat.yours));
  const name = $derived(table.seats.find((seat) => seat.yours)?.name ?? (lastProfile().name || "Someone"));

  async function askFor(key: number) {
    if (await client.ask({ type: "ask_for", key, name })) onclose();
  }
</script>

<Dialog title="This table" {onclose}>
  <Invite {welcome} code={table.code} />
  <ul>
    {#each table.seats as seat (seat.key)}
      <li class="row">
        <Frog colour={seat.frog} size="2rem" />
        <p>
          <b>{seat.name}</b>
          <span class="soft">{seat.bot ? `${seat.bot} bot` : !seat.present ? "away" : seat.host ? "host" : ""}</span>
        </p>
        {#if !seat.present && !seat.reclaimable && (!seat.bot || !seated)}
          <button class="button" aria-label="Play here as {seat.name}" onclick={() => askFor(seat.key)}>
            Play here
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <HouseRules {table} />
  {#if table.you_host}
    {#if ending}
      <button class="button main" onclick={() => client.ask({ type: "to_lobby" })}>Yes, end it for everyone</button>
    {:else}
      <button class="button" onclick={() => (ending = true)}>End this game</button>
    {/if}
  {/if}
</Dialog>

<style>
  li {
    padding: 0.2rem 0;
  }
  p {
    flex: 1;
  }
</style>
