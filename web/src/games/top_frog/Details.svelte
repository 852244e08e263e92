<!-- @component Cards enlarged, with their full text and who designed them. -->
<script lang="ts" module>
  import type { Words } from "../../i18n/language.svelte";

  /** A card, by its place in one of the catalogue's lists. The frogs' list ends with the coupon. */
  export interface CardRef {
    list: "frogs" | "hats" | "pads" | "actions";
    card: number;
    note?: Words;
  }
</script>

<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import type { TopFrogCatalogue } from "../../protocol";
  import ActionCard from "./ActionCard.svelte";
  import Hat from "./art/Hat.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { COUPON } from "./names";
  import Pictogram from "./Pictogram.svelte";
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
    {const face = $derived(catalogue[list].at(card) ?? COUPON)}
    {const { name, label, text, credit, image, flavour } = $derived(face)}
    {const frog = $derived(list === "frogs" ? catalogue.frogs.at(card) : undefined)}
    <li>
      <div class={["art", list]}>
        {#if list === "frogs"}
          <FrogCard {catalogue} {card} worded={false} />
        {:else if list === "hats"}
          <Hat {name} {image} /><Pictogram {face} stacked />
        {:else if list === "pads"}
          <LilyPad {name} {image} /><Pictogram {face} />
        {:else}
          <ActionCard face={catalogue.actions[card]} />
        {/if}
      </div>
      <div class="words">
        <b>{say(label)}</b>
        {#if frog}
          {const { colour, weights, points } = $derived(frog)}
          <p>
            <Wording
              text={phrase("top_frog_board-frog-facts", { colour: catalogue.colours[colour], weights, points })}
            />
          </p>
        {/if}
        <p><Wording {text} /></p>
        {#if note}<p><b>{say(note)}</b></p>{/if}
        {#if flavour}<p class="soft"><i dir="auto">{flavour}</i></p>{/if}
        {#if credit}<small class="soft">{t("top_frog_board-designer", { credit })}</small>{/if}
      </div>
    </li>
  {:else}
    <li>{t("top_frog_board-no-cards")}</li>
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
    width: min(6rem, 100%);
  }
  .hats,
  .pads {
    --lines: 9;
    padding: 8px 4px;
    border-radius: 12px;
    background: #f6e6c2;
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
