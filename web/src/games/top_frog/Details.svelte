<!-- @component Cards enlarged, with their full text and who designed them. -->
<script lang="ts" module>
  /** A card, by its place in one of the catalogue's lists. The frogs' list ends with the coupon. */
  export interface CardRef {
    list: "frogs" | "hats" | "pads" | "actions";
    card: number;
    note?: string;
  }
</script>

<script lang="ts">
  import type { TopFrogCatalogue } from "../../protocol";
  import { counted } from "../../shared/words";
  import ActionCard from "./ActionCard.svelte";
  import Hat from "./art/Hat.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { COUPON } from "./names";
  import Wording from "./Wording.svelte";

  /** A lone card is drawn large, unless it is `listed` with others. */
  let {
    catalogue,
    cards,
    listed = false,
  }: { catalogue: TopFrogCatalogue; cards: CardRef[]; listed?: boolean } = $props();
</script>

<ul class={{ lone: cards.length === 1 && !listed }}>
  {#each cards as { list, card, note }, index (index)}
    {const { name, text, credit } = $derived(catalogue[list].at(card) ?? COUPON)}
    {const frog = $derived(list === "frogs" ? catalogue.frogs.at(card) : undefined)}
    <li>
      <div class={["art", list]}>
        {#if list === "frogs"}
          <FrogCard {catalogue} {card} worded={false} />
        {:else if list === "hats"}
          <Hat {name} />
        {:else if list === "pads"}
          <LilyPad />
        {:else}
          <ActionCard face={catalogue.actions[card]} />
        {/if}
      </div>
      <div class="words">
        <b>{name}</b>
        {#if frog}
          <p>
            <Wording text="A {frog.colour} frog" />: weight {frog.weights.join(" or ")}, {counted(
              frog.points,
              "point",
            )}.
          </p>
        {/if}
        <p><Wording {text} /></p>
        {#if note}<p><b>{note}</b></p>{/if}
        {#if credit}<small class="soft">Design: {credit}</small>{/if}
      </div>
    </li>
  {:else}
    <li>Nothing here.</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 12px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 14px;
  }
  .art {
    width: 92px;
  }
  .hats,
  .pads {
    padding: 12px 8px;
    border-radius: 12px;
    background: #9bdacb;
  }
  .words {
    flex: 1 1 10rem;
  }
  .lone .art {
    width: min(250px, 42dvh, 100%);
  }
  .lone .actions {
    width: min(170px, 30dvh);
  }
  small {
    font-size: 0.8rem;
  }
</style>
