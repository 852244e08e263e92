<!-- @component A game in progress: the page round any game's board. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { GameState } from "../net/game.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import type { TableSide } from "../shared/board";
  import Dialog from "../shared/Dialog.svelte";
  import PlayArea from "../stage/PlayArea.svelte";
  import Log from "./Log.svelte";
  import PassTo from "./PassTo.svelte";
  import Result from "./Result.svelte";
  import SeatNotices from "./SeatNotices.svelte";
  import TableMenu from "./TableMenu.svelte";
  import Timer from "./Timer.svelte";
  import TopBar from "./TopBar.svelte";

  let { welcome, about, table, game }: { welcome: Welcome; about: About; table: TableMessage; game: GameState } =
    $props();

  const stage = $derived(game.stage);
  const { sights, waiting, ending } = $derived(stage.scene);
  let open: "menu" | "reactions" | null = $state(null);

  // On a shared device, a hand shows from when its player says so until they have nothing more to decide.
  const due = $derived(
    sights.length > 1 && !game.race ? sights.filter(({ seat }) => waiting.includes(seat ?? -1)) : [],
  );
  const held = $derived(due.some(({ seat }) => seat === stage.seat));
  const next = $derived(held || stage.playing ? null : (due.at(0)?.seat ?? null));
  $effect.pre(() => {
    if (!held) stage.seat = null;
  });

  const sight = $derived(stage.sightOf(stage.scene));
  const answered = $derived(client.unanswered?.decision ?? null);
  const decision = $derived(answered === sight.decision ? null : sight.decision);
  const side: Partial<TableSide> = $derived({
    race: game.race,
    act: (action) => decision && client.act({ type: "act", decision, action }),
    tap: async (action, reaction_ms) => !!decision && client.ask({ type: "act", decision, action, reaction_ms }),
  });

  function react(reaction: Welcome["reactions"][number]) {
    client.ask({ type: "react", reaction, seat: sight.seat });
    open = null;
  }
</script>

<div class="page">
  <TopBar {about}>
    {#if table.seats.some((seat) => seat.yours)}
      <button class="button" onclick={() => (open = "reactions")}>Say</button>
    {/if}
    <button class="button" onclick={() => (open = "menu")}>Table</button>
  </TopBar>
  <main>
    <div class="water">
      {#if ending}<Result {ending} {table} />{:else}<SeatNotices {table} {waiting} />{/if}
      <div class="latest row centred">
        <p aria-hidden="true">{stage.history.at(-1)?.text}</p>
        {#if game.timerEnds !== null}<Timer ends={game.timerEnds} />{/if}
      </div>
      <PlayArea
        game={table.game}
        {stage}
        catalogue={game.catalogue}
        table={{ ...side, seats: table.seats, rules: table.rules }}
        {answered}
      />
    </div>
    <aside><Log lines={stage.history} /></aside>
    {#if next !== null}
      {#key next}<PassTo seat={table.seats[next]} onready={() => (stage.seat = next)} />{/key}
    {/if}
  </main>
</div>

{#if open === "menu"}
  <TableMenu {welcome} {table} onclose={() => (open = null)} />
{:else if open === "reactions"}
  <Dialog title="Say" onclose={() => (open = null)}>
    <div class="row centred">
      {#each welcome.reactions as reaction (reaction)}
        <button class="button" onclick={() => react(reaction)}>{reaction}</button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  main {
    --log-height: calc(100dvh - 5rem);
    display: flex;
    flex: 1;
    gap: 0.8rem;
  }
  .water {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .latest {
    flex-wrap: nowrap;
    height: 1.9rem;
    padding: 0 0.5rem;
    font-size: 0.85rem;
  }
  .latest p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  aside {
    display: none;
    width: 16rem;
    padding: 0.5rem;
  }
  @media (width > 75rem) {
    aside {
      display: block;
    }
  }
</style>
