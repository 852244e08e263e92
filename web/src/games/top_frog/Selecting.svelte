<!-- @component The line above the hand: what to do, what the chosen card would do, and the button that plays it. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import { pointedAt } from "../../shared/board";
  import Advice from "./Advice.svelte";
  import Icon from "./art/Icon.svelte";
  import { ARROW } from "./art/icons";
  import { invitation, preview, toRead } from "./explain";
  import { playName } from "./names";
  import type { Selection } from "./selection.svelte";
  import type { OwnScene } from "./types";

  let { selection, ...scene }: OwnScene & { selection: Selection } = $props();

  const { view, catalogue, table, seat, moves } = $derived(scene);
  const chosen = $derived(selection.move);
  const sealed = $derived(view.phase === "select" ? view.seats[seat].play : null);
  const cards = $derived(view.phase === "select" && moves.length ? toRead(scene, chosen) : []);

  const text = $derived.by(() => {
    if (!moves.length) return null;
    if (view.phase === "regain") return phrase("top_frog_board-invite-regain");
    return chosen ? preview(scene, chosen) : invitation(scene);
  });
</script>

<Advice {table} {text} {cards}>
  {#if selection.directions.length}
    <div class="ways" role="group" aria-label={t("top_frog_board-which-way")}>
      {#each selection.directions as way (way.action)}
        <button
          class={["button round", { main: way === chosen }]}
          aria-label={t("top_frog-direction", { direction: way.direction })}
          aria-pressed={way === chosen}
          data-suggested={pointedAt(selection.nextTap === way.direction)}
          onclick={() => selection.choose(way)}
        >
          <span><Icon drawing={ARROW} facing={way.direction} /></span>
        </button>
      {/each}
    </div>
  {/if}
  {#if chosen}
    <button
      class="button main"
      data-suggested={pointedAt(selection.nextTap === "confirm")}
      onclick={() => selection.confirm()}
    >
      {t(chosen.verb === "spend" ? "top_frog_board-pay-gnat" : "top_frog_board-play-it")}
    </button>
  {:else if sealed && table.takeBack}
    <button
      class="button"
      aria-label={t("top_frog_board-change-play", { play: playName(catalogue, sealed) })}
      onclick={table.takeBack}
    >
      {t("top_frog_board-change")}
    </button>
  {/if}
</Advice>

<style>
  .ways {
    display: flex;
    grid-area: ways;
    justify-content: center;
    gap: 8px;
  }
  span {
    width: 26px;
  }
</style>
