<!-- @component All that is known of one player, in full. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import Sentence from "../../i18n/Sentence.svelte";
  import type { Play, TopFrogCatalogue, TopFrogSeat } from "../../protocol";
  import ActionCard from "./ActionCard.svelte";
  import { refs, stackCards } from "./closeUps";
  import Details from "./Details.svelte";
  import { cardNames, heldFrogs, playName } from "./names";
  import Stack from "./Stack.svelte";

  let { catalogue, player, last }: { catalogue: TopFrogCatalogue; player: TopFrogSeat; last?: Play } = $props();

  const { score, pad, stacks, hand, discards } = $derived(player);
  const held = $derived(heldFrogs(player));
  const piles = $derived(Object.entries({ hand, discards }));
  const purple = $derived([...new Set([...hand, ...discards])].filter((card) => catalogue.actions[card].purple));
  const groups = $derived(
    [
      ...stacks.map((_, n) => ({
        title: t("top_frog_board-holdings-stack", { stack: n + 1 }),
        cards: stackCards(player, n),
      })),
      { title: t("top_frog_board-holdings-held", { frogs: held.length }), cards: refs("frogs", held) },
      { title: t("top_frog_board-holdings-purple"), cards: refs("actions", purple) },
    ].filter(({ cards }) => cards.length),
  );
</script>

<div class="holdings">
  <div class="stacks">
    {#each stacks as stack, number (number)}<Stack {catalogue} {stack} {number} />{/each}
  </div>
  <p>
    <Sentence
      key={pad === null ? "top_frog_board-holdings-open-score" : "top_frog_board-holdings-score"}
      args={{ frogs: score.frogs, hats: score.hats, gnats: score.gnats, pad: score.pad }}
    >
      {#snippet total()}<b>{t("top_frog_board-holdings-total", { points: score.total })}</b>{/snippet}
    </Sentence>
    {#if last}
      <Sentence key="top_frog_board-holdings-last">
        {#snippet play()}<b>{say(playName(catalogue, last))}</b>{/snippet}
      </Sentence>
    {/if}
  </p>
  {#each piles as [pile, cards] (pile)}
    {const names = $derived(t("top_frog_board-card-list", { cards: cardNames(catalogue, cards) }))}
    <h3>{t(`top_frog_board-holdings-${pile}`)}</h3>
    <div class="pile" role="img" aria-label={names}>
      {#each cards as card, index (index)}<span>
          <ActionCard face={catalogue.actions[card]} />
        </span>{:else}{names}{/each}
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
