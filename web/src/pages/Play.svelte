<!-- @component A game in progress: the page round any game's board. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { GameState } from "../net/game.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import type { TableSide } from "../shared/board";
  import Dialog from "../shared/Dialog.svelte";
  import Log from "./Log.svelte";
  import PassTo from "./PassTo.svelte";
  import Result from "./Result.svelte";
  import SeatNotices from "./SeatNotices.svelte";
  import TableMenu from "./TableMenu.svelte";
  import Timer from "./Timer.svelte";
  import TopBar from "./TopBar.svelte";

  let { welcome, about, table, game }: { welcome: Welcome; about: About; table: TableMessage; game: GameState } =
    $props();

  const { Board } = $derived(LOOKS[table.game]);
  const { sights, waiting, ending, times } = $derived(game.latest);
  let open: "menu" | "reactions" | null = $state(null);

  // On a shared device, a hand shows from when its player says so until they have nothing more to decide.
  let holder: number | null = $state(null);
  const due = $derived(sights.length > 1 && !game.race ? sights.filter((sight) => sight.decision) : []);
  const shown = $derived(due.find(({ seat }) => seat === holder));
  const sight = $derived(shown ?? sights[0]);
  const next = $derived(shown ? null : (due.at(0)?.seat ?? null));
  $effect(() => {
    if (!shown) holder = null;
  });

  const decision = $derived(client.unanswered?.decision === sight.decision ? null : sight.decision);
  const history = $derived(game.logs[`${sight.seat}`] ?? []);
  const news = $derived(game.latest.whole ? [] : sight.news);
  const side: TableSide = $derived({
    seats: table.seats,
    rules: table.rules,
    waiting,
    decision,
    race: game.race,
    times,
    act: (action) => decision && client.act({ type: "act", decision, action }),
    tap: async (action, reaction_ms) => !!decision && client.ask({ type: "act", decision, action, reaction_ms }),
    say: (text) => client.say(text),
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
        <p aria-hidden="true">{history.at(-1)?.text}</p>
        {#if game.timerEnds !== null}<Timer ends={game.timerEnds} />{/if}
      </div>
      <Board view={sight.view} moves={decision ? sight.moves : []} {history} catalogue={game.catalogue} table={side} />
    </div>
    <Log lines={history} />
    <p class="unseen" aria-live="polite">{news.map(({ text }) => text).join(" ")}</p>
    {#if next !== null}
      {#key next}<PassTo seat={table.seats[next]} onready={() => (holder = next)} />{/key}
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
    min-height: 100dvh;
    background: radial-gradient(ellipse at 50% 40%, var(--water), var(--deep));
  }
  main {
    --log-height: 18rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    max-width: 100rem;
    margin: 0 auto;
    padding: 0.3rem 0.5rem 0.5rem;
  }
  .water {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    min-height: calc(100dvh - 4rem);
    color: #fff;
  }
  .latest {
    flex-wrap: nowrap;
    margin-bottom: 0.3rem;
    font-size: 0.85rem;
  }
  .latest p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (width > 64rem) {
    main {
      --log-height: calc(100dvh - 4rem);
      grid-template-columns: minmax(0, 1fr) 17rem;
    }
  }
</style>
