<!-- @component The King, who calls races, shows what he wants after a wrong tap, and is ticklish. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { KingToadView } from "../../protocol";
  import { others, type TableSide } from "../../shared/board";
  import Frog from "../../shared/Frog.svelte";
  import { range } from "../../shared/words";
  import { sound } from "../../sound/sound";
  import Card from "./art/Card.svelte";
  import { NUMBERS } from "./art/faces";
  import King from "./art/King.svelte";
  import Bubble from "./Bubble.svelte";
  import type { Call } from "./call.svelte";
  import type { Turn } from "./turn.svelte";

  interface Props {
    view: KingToadView;
    table: TableSide;
    call: Call;
    turn: Turn;
    cheering: boolean;
  }
  let { view, table, call, turn, cheering }: Props = $props();

  const REMARK_MS = 1800;
  let remark: "tickled" | "refusing" | null = $state(null);
  let timer = 0;

  function make(next: typeof remark) {
    remark = next;
    clearTimeout(timer);
    timer = setTimeout(() => (remark = null), REMARK_MS);
  }

  function tickle() {
    if (call.step) return;
    make("tickled");
    sound("ribbit", { semitones: 4 + Math.floor(Math.random() * 9) });
  }

  $effect(() => void (turn.refusals && make("refusing")));

  const mood = $derived.by(() => {
    if (call.step) return call.step;
    if (table.replay && view.phase === "race") return "puffed";
    if (cheering || remark === "tickled") return "laughing";
    if (turn.calling) return "eager";
    if (remark || view.extra_turn) return "puzzled";
    return table.decision ? "eager" : "smug";
  });
  /** He watches whoever's turn it is. */
  const gaze = $derived.by(() => {
    const row = others(view.seat, view.seats.length);
    const place = row.indexOf(view.turn);
    return place < 0 ? [0, 1] : [((place + 0.5) / row.length) * 1.8 - 0.9, -0.1];
  });
</script>

<div class={["throne", { race: call.step, go: call.go }]}>
  {#if call.go}<div class="burst"></div>{/if}
  <button data-spot="king" aria-label={t("king_toad-tickle")} onclick={tickle}>
    <King {mood} {gaze} flies={!call.step ? 0 : turn.counting ? NUMBERS.length : view.needed} eaten={call.count} />
  </button>
  <div class="says">
    {#if call.step}
      {#key call.go || call.count}
        <Bubble loud={call.go}>
          {#if call.go}
            {t("king_toad-says-go")}
          {:else if call.count && turn.counting}
            {call.step === "tongue" ? t("king_toad-says-tongue") : "…"}
          {:else if call.count}
            <span class="count">{call.count}</span>
            {#each range(call.count) as pip (pip)}<i></i>{/each}
          {:else}
            {t("ribbit")}
          {/if}
        </Bubble>
      {/key}
    {:else if remark === "tickled"}
      <Bubble>{t("king_toad-says-tickled")}</Bubble>
    {:else if turn.calling}
      <Bubble><span class="count">?</span></Bubble>
    {:else if remark && view.phase !== "over"}
      <Bubble>
        {#if !table.decision}
          <Frog colour={table.seats[view.turn].frog} size="1.5em" />
        {:else}
          {#each turn.fitting.length ? turn.fitting : [turn.can("draw") ? null : `${view.needed}`] as face (face)}
            <span class="wanted"><Card {face} /></span>
          {/each}
        {/if}!
      </Bubble>
    {/if}
  </div>
</div>

<style>
  .throne {
    position: relative;
    z-index: 1;
    width: var(--king);
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 40%;
    transform-origin: 50% 90%;
    transition: scale 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .race button {
    scale: var(--swell);
  }
  .burst {
    position: absolute;
    inset: -32%;
    border-radius: 50%;
    background: repeating-conic-gradient(var(--gold) 0 15deg, #fff3c4 0 30deg);
    mask: radial-gradient(closest-side, #000 72%, transparent);
    pointer-events: none;
  }
  .says {
    position: absolute;
    inset: var(--bubble-at);
    pointer-events: none;
  }
  .count {
    font-size: 1.6em;
    line-height: 1;
  }
  i {
    width: 0.55em;
    height: 0.95em;
    border: max(1.5px, 0.06em) solid;
    border-radius: 0.1em 0.1em 1em 1em;
    background: #ff8fa6;
  }
  .wanted {
    width: 1.1em;
  }
</style>
