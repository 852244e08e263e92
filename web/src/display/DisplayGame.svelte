<!-- @component A game on the big screen: its public board, what just happened, and at the end the result. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import type { GameState } from "../net/game.svelte";
  import { captioned } from "../play/captions";
  import PlayArea from "../play/PlayArea.svelte";
  import Timer from "../play/Timer.svelte";
  import type { About, TableMessage } from "../protocol";
  import { gameTitle } from "../shared/words";
  import DisplayBar from "./DisplayBar.svelte";
  import DisplayResult from "./DisplayResult.svelte";

  let { about, table, game }: { about: About; table: TableMessage; game: GameState } = $props();

  const animator = $derived(game.animator);
  const { ending } = $derived(animator.scene);
  const deserted = $derived(!table.watchers && !table.seats.some(({ present }) => present));
  const lines = $derived(captioned(table.game, animator.history, { ...table, seat: null }));
  const line = $derived(deserted ? t("display-deserted") : say(lines.at(-1)?.text ?? ""));
  // Without `act`, the board would take itself for a replay.
  const side = $derived({ seats: table.seats, rules: table.rules, race: game.race, bigScreen: true, act: () => {} });
</script>

<DisplayBar title={gameTitle(about)}>
  <p class="line clamped">{ending ? "" : line}</p>
  {#if game.timerEnds !== null}<Timer ends={game.timerEnds} />{/if}
  <p class="code"><span>{t("page-table-code")}</span> <b>{table.code}</b></p>
</DisplayBar>
<main>
  <div class="water" inert={!!ending}>
    <PlayArea game={table.game} {animator} catalogue={game.catalogue} table={side} />
  </div>
  {#if ending}<DisplayResult {ending} {table} />{/if}
</main>

<style>
  .line {
    --lines: 2;
    flex: 1;
    font-size: 1.2rem;
    line-height: 1.15;
    text-align: center;
  }
  .code {
    display: grid;
    flex: none;
    padding: 0.2rem 0.7rem;
    border-radius: 0.7rem;
    background: var(--panel);
    color: var(--ink);
    line-height: 1;
    text-align: center;
  }
  .code span {
    font-size: 0.75rem;
  }
  .code b {
    font-size: 1.5rem;
    letter-spacing: 0.08em;
  }
  main {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  main > :global(*) {
    grid-area: 1 / 1;
  }
  .water {
    display: flex;
    flex-direction: column;
    isolation: isolate;
  }
</style>
