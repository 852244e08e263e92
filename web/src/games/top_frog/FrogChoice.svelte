<!-- @component A caught frog, and what else can be done with it than putting it on a stack. -->
<script lang="ts">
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

  const { name } = $derived(catalogue.frogs[card]);
  const others = $derived(moves.filter((move) => move.verb !== "place"));
  const prompt = $derived.by(() => {
    if (moves.some((move) => move.verb === "place")) return `Tap a stack for ${name}.`;
    if (moves.some((move) => move.verb === "slide")) return `${name} fits on none of your stacks, but can slide under.`;
    return `${name} fits none of your stacks. Hold it to stack in a later round, or let it go.`;
  });

  function label({ verb, stack, pad_change, points_at }: TopFrogMove): string {
    if (stack !== null) return `Under ${stack + 1}${pad_change ? `, pad ${signed(pad_change)}` : ""}`;
    if (verb === "release") return "Let it go";
    return points_at === null ? "Hold it" : `Hold, drop ${catalogue.frogs[points_at].name}`;
  }
</script>

<Advice {table} text={prompt} cards={withNamed(catalogue, card)} />
<div class={["slots fates", { few: others.length < 3 }]} style:--count={1 + others.length}>
  <button class="caught" onclick={() => enlarge(cardCloseUp(catalogue, "frogs", card))}>
    <span class="unseen">{frogName(catalogue, card)}</span><FrogCard {catalogue} {card} />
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
