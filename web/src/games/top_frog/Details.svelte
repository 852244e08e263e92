<!-- @component Cards enlarged, with their full text and who designed them. -->
<script lang="ts">
  import type { TopFrogCatalogue } from "../../protocol";
  import { counted } from "../../shared/words";
  import ActionIcon from "./ActionIcon.svelte";
  import FrogCard from "./FrogCard.svelte";
  import Hat from "./Hat.svelte";
  import LilyPad from "./LilyPad.svelte";
  import { frogName, type CardRef } from "./types";

  let { catalogue, cards }: { catalogue: TopFrogCatalogue; cards: CardRef[] } = $props();
</script>

{#each cards as { list, card }, index (index)}
  {const face = $derived(catalogue[list].at(card))}
  <div class="detail">
    <div class="art">
      {#if list === "frogs"}
        <FrogCard {catalogue} {card} />
      {:else if list === "hats"}
        <Hat name={catalogue.hats[card].name} />
      {:else if list === "pads"}
        <LilyPad />
      {:else}
        <ActionIcon face={catalogue.actions[card]} />
      {/if}
    </div>
    <div>
      <h3>{list === "frogs" ? frogName(catalogue, card) : face?.name}</h3>
      <p>{face?.text ?? "Catch it to cap one of your stacks with a hat of your choice."}</p>
      <p class="soft">
        {#if face && "points" in face}{counted(Number(face.points), "point")}.{/if}
        {#if face?.credit}Design: {face.credit}.{/if}
      </p>
    </div>
  </div>
{/each}

<style>
  .detail {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  .art {
    --shape: 1;
    flex: 0 0 5.5rem;
  }
</style>
