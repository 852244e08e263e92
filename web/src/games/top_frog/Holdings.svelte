<!-- @component All that is known of one player, in full. -->
<script lang="ts">
  import type { Play, TopFrogCatalogue, TopFrogSeat } from "../../protocol";
  import { counted } from "../../shared/words";
  import ActionCard from "./ActionCard.svelte";
  import { refs, stackCards } from "./closeUps";
  import Details from "./Details.svelte";
  import { cardNames, heldFrogs, playName } from "./names";
  import Stack from "./Stack.svelte";

  let { catalogue, player, last }: { catalogue: TopFrogCatalogue; player: TopFrogSeat; last?: Play } = $props();

  const { score, pad, stacks, hand, discards } = $derived(player);
  const held = $derived(heldFrogs(player));
  const piles = $derived(Object.entries({ "In hand": hand, Discarded: discards }));
  const purple = $derived([...new Set([...hand, ...discards])].filter((card) => catalogue.actions[card].purple));
  const groups = $derived(
    [
      ...stacks.map((_, n) => ({ title: `Stack ${n + 1}, from the top`, cards: stackCards(player, n) })),
      { title: held.length > 1 ? "Held frogs" : "Held frog", cards: refs("frogs", held) },
      { title: "Purple cards", cards: refs("actions", purple) },
    ].filter(({ cards }) => cards.length),
  );
</script>

<div class="holdings">
  <div class="stacks">
    {#each stacks as stack, number (number)}<Stack {catalogue} {stack} {number} />{/each}
  </div>
  <p>
    <b>{counted(score.total, "point")}:</b>
    {score.frogs} for frogs, {score.hats} for hats and {score.gnats} for gnats{pad === null
      ? ". The lily pad is a secret."
      : `, with ${score.pad} for the lily pad.`}
    {#if last}Last played: <b>{playName(catalogue, last)}</b>.{/if}
  </p>
  {#each piles as [title, cards] (title)}
    <h3>{title}</h3>
    <div class="pile" role="img" aria-label={cardNames(catalogue, cards)}>
      {#each cards as card, index (index)}<span><ActionCard face={catalogue.actions[card]} /></span>{:else}none{/each}
    </div>
  {/each}
  {#each groups as { title, cards } (title)}
    <h3>{title}</h3>
    <Details {catalogue} {cards} listed />
  {/each}
</div>

<style>
  .holdings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .stacks {
    --stack: 76px;
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    padding: 8px;
    border-radius: 14px;
    background: var(--water);
  }
  .pile {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .pile span {
    width: 46px;
  }
</style>
