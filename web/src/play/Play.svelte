<!-- @component A game in progress: the page round any game's board. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Alert from "../alerts/Alert.svelte";
  import Hint from "../coach/Hint.svelte";
  import { handOnly } from "../display/handOnly.svelte";
  import HandSwitch from "../display/HandSwitch.svelte";
  import { LOOKS } from "../games";
  import Guide from "../guide/Guide.svelte";
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { GameState } from "../net/game.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import InlineNotice from "../seating/InlineNotice.svelte";
  import SeatNotices from "../seating/SeatNotices.svelte";
  import type { TableSide } from "../shared/board";
  import { keepTablePaused } from "../shared/pause.svelte";
  import { sideways } from "../shared/settings.svelte";
  import Tool from "../shared/Tool.svelte";
  import { gameTitle } from "../shared/words";
  import { sound } from "../sound/sound";
  import { captioned } from "./captions";
  import { Holder } from "./holder.svelte";
  import PlayArea from "./PlayArea.svelte";
  import Latest from "./Latest.svelte";
  import Log from "./Log.svelte";
  import PassTo from "./PassTo.svelte";
  import Reactions from "./Reactions.svelte";
  import Result from "./Result.svelte";
  import ShowHand from "./ShowHand.svelte";
  import TableMenu from "./TableMenu.svelte";
  import { TakeBack } from "./takeBack.svelte";
  import TakeBackButton from "./TakeBackButton.svelte";
  import Timer from "./Timer.svelte";
  import TopBar from "../shared/TopBar.svelte";

  let { welcome, about, table, game }: { welcome: Welcome; about: About; table: TableMessage; game: GameState } =
    $props();

  const animator = $derived(game.animator);
  const { ending, lesson } = $derived(animator.scene);
  const seats = $derived(table.seats);
  const rules = $derived(lesson ? { ...table.rules, help_count: true } : table.rules);
  const seated = $derived(seats.some(({ yours }) => yours));
  const alone = $derived(seats.every(({ yours, bot }) => yours || bot));
  let inMenu = $state(false);
  let resultAside = $state(false);
  const covered = $derived(ending !== null && !resultAside);

  const holder = untrack(() => new Holder(animator, LOOKS[table.game].watchedByAll));
  const yourTurn = $derived(holder.due.length > 0);
  $effect(() => {
    if (yourTurn) sound("turn"); // the prompt is its twin
  });

  const takeBack = new TakeBack(() => game);
  const sight = $derived(animator.sightOf(animator.scene));
  const answered = $derived(client.unanswered?.decision ?? null);
  const decision = $derived(answered === sight.decision ? null : sight.decision);
  const side = $derived({
    seats,
    rules,
    race: game.race,
    handOnly: handOnly.isOn(table),
    suggested: sight.suggested,
    takeBack: takeBack.offer && takeBack.take,
    act: (action) => decision && client.act({ type: "act", decision, action }),
    tap: async (action, reaction_ms) => !!decision && client.ask({ type: "act", decision, action, reaction_ms }),
  } satisfies Partial<TableSide>);
  const lines = $derived(captioned(table.game, animator.history, { seat: sight.seat, seats, rules }));

  keepTablePaused();
</script>

{#snippet latest()}<Latest {lines} {seats} />{/snippet}

{#snippet tools()}
  {#if game.timerEnds !== null}<Timer ends={game.timerEnds} />{/if}
  {#if sight.seat !== null && !ending}
    {#if alone || holder.shared || takeBack.known}<TakeBackButton {takeBack} />{/if}
    {#if rules.hints}<Hint {sight} />{/if}
  {/if}
  {#if holder.shared && !ending}<ShowHand {holder} {seats} />{/if}
{/snippet}

{#snippet guide()}{#if lesson}<Guide game={table.game} {lesson} />{/if}{/snippet}

<!-- Each holder of a shared device gets a new page, so nothing of the last one's is left in it. -->
{#key sight.seat}
  <div class="page">
    <TopBar
      {about}
      {yourTurn}
      line={covered ? undefined : !lesson ? latest : sideways.current ? guide : undefined}
      news={animator.history.at(-1)}
      middle={covered || lesson ? undefined : tools}
    >
      {#if seated && table.screens && !ending}<HandSwitch {table} />{/if}
      {#if seated && (!alone || table.watchers)}<Reactions reactions={welcome.reactions} seat={sight.seat} />{/if}
      <Tool icon="menu" label={t("play-menu")} onclick={() => (inMenu = true)} />
    </TopBar>
    {#if covered}<aside aria-label={t("play-seats")}><SeatNotices {table} Notice={InlineNotice} /></aside>{/if}
    <main>
      <div class="table" inert={covered}>
        <div class="water">
          {#if !sideways.current}{@render guide()}{/if}
          <PlayArea game={table.game} {animator} catalogue={game.catalogue} table={side} {answered} />
          {#if holder.shared && holder.seat === null && !ending}
            {const next = $derived(holder.next)}
            <div class="pass">
              {#key next}{#if next !== null}<PassTo seat={seats[next]} onready={() => holder.hand(next)} />{/if}{/key}
            </div>
          {/if}
        </div>
        <div class="log"><Log {lines} {seats} /></div>
      </div>
      {#if ending}<Result {ending} {table} lesson={lesson?.says ?? null} bind:aside={resultAside} />{/if}
    </main>
  </div>
{/key}

{#if !covered}<SeatNotices {table} />{/if}
{#if yourTurn}<Alert title={t("play-your-turn")} body={t("play-waiting-for-you", { game: gameTitle(about) })} />{/if}
{#if inMenu}<TableMenu {welcome} {table} onclose={() => (inMenu = false)} />{/if}

<style>
  /* Heights are definite all the way down, so that nothing is laid out twice. What doesn't fit spills, and scrolls. */
  .page {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  /* The result lies over the table, in the same cell. */
  main {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  main > :global(*) {
    grid-area: 1 / 1;
  }
  aside {
    display: grid;
    justify-items: center;
    padding-inline: 8px;
    background: var(--glass);
  }
  .table {
    display: flex;
    height: 100%;
    isolation: isolate;
  }
  .water {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    height: 100%;
  }
  /* Its room is kept while events play, so that the table stays where it is. Large text can't push it out of sight. */
  .pass {
    position: sticky;
    bottom: 0;
    z-index: 28;
    flex: none;
    min-height: 60px;
    padding-bottom: 4px;
    pointer-events: none;
  }
  .log {
    --log-height: calc(100dvh - 44px - 24px);
    display: none;
    width: 16rem;
    padding: 12px 12px 12px 0;
  }
  @container (width > 75rem) {
    .log {
      display: block;
    }
  }
</style>
