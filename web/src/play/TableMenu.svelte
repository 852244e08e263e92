<!-- @component The table during a game: house rules, this device's settings, and the seats with their link. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage, Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import { standing } from "../shared/words";
  import Wins from "../shared/Wins.svelte";
  import HouseRules from "../lobby/HouseRules.svelte";
  import Invite from "../lobby/Invite.svelte";
  import Preferences from "../shared/Preferences.svelte";
  import { lastProfile } from "../lobby/profile";

  let { welcome, table, onclose }: { welcome: Welcome; table: TableMessage; onclose: () => void } = $props();

  let ending = $state(false);
  const seated = $derived(table.seats.some((seat) => seat.yours));
  const name = $derived(table.seats.find((seat) => seat.yours)?.name ?? (lastProfile().name || "Someone"));

  async function askFor(key: number) {
    if (await client.ask({ type: "ask_for", key, name })) onclose();
  }

  function end() {
    if (ending) client.ask({ type: "to_lobby" });
    ending = true;
  }
</script>

<Dialog title="This table" {onclose}>
  <HouseRules {table} />
  <h3>On this device</h3>
  <Preferences />
  <h3>Players</h3>
  {#if table.seats.some(({ wins }) => wins)}<Wins
      seats={table.seats}
      wins={client.game?.animator.scene.ending?.wins}
    />{/if}
  <ul>
    {#each table.seats as seat (seat.key)}
      <li class="row">
        <Frog colour={seat.frog} size="34px" />
        <p><b>{seat.name}</b> <span class="soft">{standing(seat)}</span></p>
        {#if !seat.present && !seat.reclaimable && (!seat.bot || !seated)}
          <button class="button" aria-label="Play here as {seat.name}" onclick={() => askFor(seat.key)}>
            Play here
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <Invite {welcome} code={table.code} />
  {#if table.you_host}
    <button class={["button", { main: ending }]} onclick={end}>
      {ending ? "Yes, end it for everyone" : "End this game"}
    </button>
  {/if}
</Dialog>

<style>
  h3 {
    padding-top: 0.7rem;
    border-top: 2px solid var(--line);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 100%), 1fr));
    gap: 6px;
  }
  p {
    flex: 1;
  }
</style>
