<script lang="ts">
  import { client } from "../net/client.svelte";
  import { onDevice } from "../net/transport";
  import type { About, TableMessage, Welcome } from "../protocol";
  import InlineNotice from "../seating/InlineNotice.svelte";
  import SeatNotices from "../seating/SeatNotices.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";
  import Tool from "../shared/Tool.svelte";
  import { hostName } from "../shared/words";
  import CardSet from "../upload/CardSet.svelte";
  import GameOptions from "./GameOptions.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Invite from "./Invite.svelte";
  import Preferences from "../shared/Preferences.svelte";
  import Seats from "./Seats.svelte";
  import TopBar from "../shared/TopBar.svelte";
  import WinsPanel from "./WinsPanel.svelte";

  let { welcome, about, table }: { welcome: Welcome; about: About; table: TableMessage } = $props();

  let setting = $state(false);
  const enough = $derived(table.seats.length >= about.min_players);
</script>

<div class="page">
  <div class="sheet">
    <TopBar {about}><Tool icon="sliders" label="Settings" onclick={() => (setting = true)} /></TopBar>
    <main>
      <div>
        <Seats {welcome} {table} most={about.max_players} />
        <WinsPanel {table} />
        {#if !onDevice}
          <section class="panel" aria-label="Invite friends">
            <h2>Invite friends</h2>
            <Invite {welcome} {table} />
          </section>
        {/if}
      </div>
      <div>
        <section class="panel">
          <h2>Game</h2>
          <GameOptions {welcome} {table} {about} />
        </section>
        {#if welcome.card_games.includes(about.name)}<CardSet {table} shipped={welcome.card_sets[about.name]} />{/if}
        <section class="panel">
          <h2>House rules</h2>
          <HouseRules {table} />
        </section>
      </div>
    </main>
  </div>
  <footer class="row centred">
    <div class="notices"><SeatNotices {table} Notice={InlineNotice} /></div>
    {#if !table.you_host}
      <p>Waiting for {hostName(table)} to start…</p>
    {:else if enough}
      <button class="button main" onclick={() => client.ask({ type: "start" })}>
        <Icon name="play" />Start the game
      </button>
    {:else}
      <p>{onDevice ? "Add a player or a bot" : "Invite a friend or add a bot"} to begin.</p>
    {/if}
  </footer>
</div>

{#if setting}<Dialog title="Settings" onclose={() => (setting = false)}><Preferences /></Dialog>{/if}

<style>
  /* Only the sheet scrolls, so the footer is always in sight and covers nothing. */
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  .sheet {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scroll-padding-block: 8px;
  }
  main,
  main > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-content: start;
    gap: 12px;
  }
  main {
    max-width: 68rem;
    margin: 0 auto;
    padding: clamp(8px, 20vh - 120px, 64px) 10px 6px;
  }
  footer {
    row-gap: 0;
    padding: 6px 10px;
    background: var(--glass);
  }
  .notices {
    display: grid;
    flex-basis: 100%;
    justify-items: center;
    max-height: 40dvh;
    overflow-y: auto;
    text-align: start;
  }
  footer > p {
    padding: 0.6rem 1.1rem;
    border-radius: 1.4rem;
    background: var(--on-water);
    color: var(--panel);
    font-weight: 600;
  }
  .button {
    width: min(22rem, 100%);
    min-height: 54px;
    font-size: 1.25rem;
  }
  :global([data-sideways]) .button {
    min-height: 44px;
  }
</style>
