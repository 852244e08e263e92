<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import GameOptions from "./GameOptions.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";
  import TopBar from "./TopBar.svelte";

  let { welcome, about, table }: { welcome: Welcome; about: About; table: TableMessage } = $props();

  const enough = $derived(table.seats.length >= about.min_players);
</script>

<TopBar {about} />
<main>
  <div>
    <Seats {welcome} {table} most={about.max_players} />
    <section class="panel" aria-label="Invite friends">
      <h2>Invite friends</h2>
      <Invite {welcome} code={table.code} />
    </section>
  </div>
  <div>
    <GameOptions {welcome} {table} {about} />
    <section class="panel">
      <h2>House rules</h2>
      <HouseRules {table} />
    </section>
  </div>
</main>
<footer class="row centred">
  {#if !table.you_host}
    <p>Waiting for {table.seats.find((seat) => seat.host)?.name ?? "the host"} to start…</p>
  {:else if enough}
    <button class="button main" onclick={() => client.ask({ type: "start" })}>Start the game</button>
  {:else}
    <p>Invite a friend or add a bot to begin.</p>
  {/if}
</footer>

<style>
  main,
  main > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-content: start;
    gap: 0.8rem;
  }
  main {
    max-width: 60rem;
    margin: 0 auto;
    padding: 0.8rem;
  }
  footer {
    position: sticky;
    bottom: 0;
    min-height: 3.8rem;
    padding: 0.5rem;
    background: var(--glass);
  }
  .button {
    width: min(22rem, 100%);
    font-size: 1.15rem;
  }
</style>
