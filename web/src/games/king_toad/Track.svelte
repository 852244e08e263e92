<!-- @component The count 1, 2, 3, 4 on lily pads. The needed one is lit, and they are how a King's number is chosen. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { KingToadView } from "../../protocol";
  import { pointedAt, type TableSide } from "../../shared/board";
  import { NUMBERS } from "./art/faces";
  import LilyNumber from "./art/LilyNumber.svelte";
  import type { Turn } from "./turn.svelte";

  let { view, table, turn }: { view: KingToadView; table: TableSide; turn: Turn } = $props();

  const label = $derived(
    view.phase === "race"
      ? t("king_toad-track-called", { number: view.needed })
      : view.extra_turn
        ? t("king_toad-track-any")
        : t("king_toad-track-needed", { number: view.needed }),
  );
  const offer = (pads: HTMLElement) =>
    (pads.querySelector<HTMLElement>("[data-suggested]") ?? pads.querySelector("button"))?.focus();
</script>

{#if turn.calling}
  <div class="track" role="group" aria-label={t("king_toad-calls")} {@attach offer}>
    {#each NUMBERS as number (number)}
      <button
        class="playable"
        aria-label={t("king_toad-call", { number })}
        data-suggested={pointedAt(table.suggested === `king ${number}`)}
        onclick={() => turn.callNumber(number)}
      >
        <LilyNumber {number} />
      </button>
    {/each}
  </div>
{:else}
  <div class="track" role="img" aria-label={label}>
    {#each NUMBERS as number (number)}
      {const lit = $derived(view.phase !== "over" && !turn.counting && (view.extra_turn || +number === view.needed))}
      <span class={{ lit }}><LilyNumber {number} {lit} /></span>
    {/each}
  </div>
{/if}

<style>
  .track {
    --corner: 50%;
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--pad) * 0.1);
    height: var(--pad);
  }
  .track:has(button) {
    gap: 16px;
  }
  span {
    width: var(--pad);
    scale: 0.68;
    transition: scale 0.35s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .lit {
    scale: 1.1;
  }
  button {
    width: max(48px, var(--pad));
    background: var(--gold);
    animation: pop 0.2s;
  }
</style>
