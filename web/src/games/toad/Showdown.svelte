<!-- @component The hands that a claim or a stalemate shows, their spots, and the verdict. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { SeatInfo } from "../../protocol";
  import Frog from "../../shared/Frog.svelte";
  import type { Acting, Reckoning } from "./acting.svelte";
  import Card from "./art/Card.svelte";
  import { arranged } from "./art/cards";
  import Life from "./art/Life.svelte";
  import Tadpole from "./art/Tadpole.svelte";
  import Spots from "./Spots.svelte";

  let {
    event,
    seats,
    progress = "judged",
  }: { event: Reckoning; seats: SeatInfo[]; progress?: Acting["progress"] } = $props();

  const judged = $derived(progress === "judged");
</script>

{#snippet cards(hand: string[], small: boolean)}
  <div class={["cards", { small }]} style:--cards={hand.length}>
    {#each arranged(hand) as card, place (card)}
      <span style:animation-delay="{place * 50}ms"><Card {card} {small} /></span>
    {/each}
  </div>
{/snippet}

<div class="showdown">
  {#if event.type === "declared"}
    {const { seat, red, black } = $derived(event.hand)}
    {const toad = $derived(judged && event.verdict !== "false")}
    <p class="heading">
      <Frog colour={seats[seat].frog} size="2em" mood={judged && !toad ? "sad" : "shouting"} />
      {t("toad-showdown-claim", { name: seats[seat].name })}
    </p>
    {@render cards(event.hand.cards, false)}
    <div class={["count", { toad }]}>
      <span class="tadpole"><Tadpole spots={progress === "shown" ? { red: 0, black: 0 } : event.hand} {toad} /></span>
      <span class={{ later: progress === "shown" }}><Spots {red} {black} gaps /></span>
    </div>
    <p class={["verdict", { toad, later: !judged }]}>{t("toad-showdown-verdict", { verdict: event.verdict })}</p>
  {:else}
    <p class="heading">{t("toad-showdown-who-is-farthest")}</p>
    <ul>
      {#each event.hands as { seat, cards: hand, red, black } (seat)}
        {const lost = $derived(judged && seat === event.loser)}
        <li class={{ lost }}>
          <Frog colour={seats[seat].frog} size="1.8em" mood={lost ? "sad" : "happy"} />
          <b>{seats[seat].name}</b>
          {@render cards(hand, true)}
          <span class={{ later: progress === "shown" }}><Spots {red} {black} /></span>
          <span class="life"><Life held={!lost} /></span>
          {#if lost}<span class="unseen">{t("toad-showdown-loses")}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .showdown {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 10px;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: clamp(1rem, 4.6cqw, 1.65rem);
    font-weight: 600;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .cards span {
    width: clamp(36px, 100cqw / var(--cards) - 4px, min(22cqw, 6.5rem));
    animation: flip 0.3s backwards;
  }
  .small {
    flex: 1;
    justify-content: start;
    gap: 1px;
  }
  .small span {
    width: clamp(17px, 6cqw, 2.2rem);
  }
  .count {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 14px;
    font-size: clamp(0.9rem, 4cqw, 1.4rem);
  }
  .tadpole {
    width: min(52cqw, 15rem);
  }
  .verdict {
    padding: 0.05em 0.7em;
    border: 3px solid var(--print);
    border-radius: 0.7em;
    background: var(--coral);
    color: var(--print);
    font-size: clamp(1.25rem, 7cqw, 2.25rem);
    font-weight: 600;
    rotate: -3deg;
    transition: scale 0.3s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .verdict.toad {
    background: var(--gold);
  }
  .later {
    visibility: hidden;
    scale: 0.3;
  }
  ul {
    width: 100%;
    font-size: clamp(0.8rem, 3.4cqw, 1.3rem);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: 12px;
  }
  li b {
    width: 4em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lost {
    border-color: var(--alarm);
    background: var(--sunken);
  }
  .life {
    flex: none;
    width: 1.5em;
  }
  /* Large text on a phone: a seat's cards take a line of their own. */
  @container (width < 15rem) {
    .heading {
      font-size: 0.8rem;
    }
    li {
      flex-wrap: wrap;
      row-gap: 0;
    }
    li > :global(svg) {
      display: none;
    }
    li b {
      flex: 1;
    }
    .small {
      flex-basis: 100%;
      order: 1;
    }
    .life {
      width: 1em;
    }
  }
  :global([data-sideways]) {
    .showdown:has(.count) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .heading,
    .verdict {
      grid-column: 1 / -1;
      font-size: 1.25rem;
    }
    .cards:not(.small) span {
      width: clamp(34px, 50cqw / var(--cards) - 6px, 64px);
    }
    .count {
      font-size: 0.9rem;
    }
    .tadpole {
      width: 26cqw;
    }
    ul {
      font-size: 0.8rem;
    }
    li {
      padding-block: 0;
    }
    .small span {
      width: 20px;
    }
  }
</style>
