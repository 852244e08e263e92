<!-- @component A caught frog, and what else can be done with it than putting it on a stack. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import { enlarge } from "../../shared/enlarge.svelte";
  import Advice from "./Advice.svelte";
  import { cardCloseUp } from "./closeUps";
  import { withNamed } from "./explain";
  import FrogCard from "./FrogCard.svelte";
  import { frogName, signed } from "./names";
  import type { OwnScene } from "./types";

  let { catalogue, table, moves, card }: OwnScene & { card: number } = $props();

  const others = $derived(moves.filter((move) => move.verb !== "place"));
  const prompt = $derived.by(() => {
    const name = catalogue.frogs[card].label;
    if (moves.some((move) => move.verb === "place")) return phrase("top_frog_board-place-frog", { name });
    if (moves.some((move) => move.verb === "slide")) return phrase("top_frog_board-slide-frog", { name });
    return phrase("top_frog_board-misfit-frog", { name });
  });

  function label({ verb, stack, pad_change, points_at }: TopFrogMove): string {
    if (verb === "release") return t("top_frog_board-release");
    if (stack === null)
      return points_at === null
        ? t("top_frog_board-hold")
        : t("top_frog_board-hold-instead", { name: catalogue.frogs[points_at].label });
    const under = t("top_frog_board-slide-under", { stack: stack + 1 });
    return pad_change
      ? t("list-comma", { items: under, last: phrase("top_frog_board-pad-gain", { gain: signed(pad_change) }) })
      : under;
  }
</script>

<Advice {table} text={prompt} cards={withNamed(catalogue, card)} />
<div class={["slots fates", { few: others.length < 3 }]} style:--count={1 + others.length}>
  <button class="caught" onclick={() => enlarge(cardCloseUp(catalogue, "frogs", card))}>
    <span class="unseen">{say(frogName(catalogue, card))}</span><FrogCard {catalogue} {card} />
  </button>
  {#each others as move (move.action)}
    <button
      class="button"
      data-focus-first={others.length === moves.length ? "" : undefined}
      data-suggested={pointedAt(move.action === table.suggested)}
      onclick={() => table.act(move.action)}
    >
      {label(move)}
    </button>
  {/each}
</div>

<style>
  .slots.fates {
    --half: 3;
    --slot: calc(100 * var(--u));
  }
  .slots.few {
    --half: 2;
  }
  .caught {
    position: relative;
    padding: calc(2 * var(--u));
    animation: pop 0.25s;
  }
  .few .caught {
    grid-row: var(--placed, span 2);
  }
  .button {
    margin-inline: calc(1.5 * var(--u));
    padding: 0 0.2em;
    font-size: var(--small);
    line-height: 1;
  }
  .few .button {
    font-size: calc(1.15 * var(--small));
  }
</style>
