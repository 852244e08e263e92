<!-- @component A seat: its Toad-kens, and for an opponent a fan of cards, face up if `hand` is given. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import type { KingToadView } from "../../protocol";
  import type { TableSide } from "../../shared/board";
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import Spread from "../../shared/Spread.svelte";
  import Tally from "../../shared/Tally.svelte";
  import { range } from "../../shared/words";
  import Card from "./art/Card.svelte";
  import { FACES } from "./art/faces";
  import Toadken from "./art/Toadken.svelte";

  let { view, table, seat, hand }: { view: KingToadView; table: TableSide; seat: number; hand?: string[] } = $props();

  const MOST_FANNED = 12;
  const { cards, tokens } = $derived(view.seats[seat]);
  const fanned = $derived(Math.min(cards, MOST_FANNED));
  const name = $derived(table.seats[seat].name);
</script>

<SeatBadge {table} {seat}>
  {#snippet figures()}
    <Tally
      have={tokens}
      of={view.tokens_to_win}
      label={t("king_toad-tally", { have: tokens, of: view.tokens_to_win })}
      Piece={Toadken}
      spot="token {seat}"
    />
  {/snippet}
  {#if hand}
    <button
      class="shown"
      data-spot="cards {seat}"
      onclick={() =>
        enlarge({
          title: phrase("king_toad-hand-of", { name }),
          wide: true,
          picture: picture(Spread, { cards: hand.map((face) => picture(Card, { face })) }),
        })}
    >
      <i class="unseen">{t("king_toad-hand-shown", { name })}</i>
      {#each FACES.filter((face) => hand.includes(face)) as face (face)}
        <span><Card {face} />×{hand.filter((card) => card === face).length}</span>
      {/each}
    </button>
  {:else if seat !== view.seat}
    <div class="held" role="img" aria-label={t("king_toad-cards", { cards })}>
      <div class="fan" data-spot="cards {seat}" style:--cards={Math.max(fanned, 5)}>
        {#each range(fanned) as card (card)}<span style:--place={card - (fanned - 1) / 2}><Card /></span>{/each}
      </div>
      <b class={{ last: cards === 1 }}>{cards}</b>
    </div>
  {/if}
</SeatBadge>

<style>
  .held {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .fan {
    position: relative;
    width: min(var(--back) * 4, 9.4rem, var(--seat) - 2.8em - 6px);
    height: calc(var(--back) * 1.5);
  }
  .fan span {
    position: absolute;
    left: calc(50% - var(--back) / 2 + var(--place) * (100% - var(--back)) / var(--cards));
    width: var(--back);
    rotate: calc(var(--place) * 30deg / var(--cards));
    transition:
      left 0.25s,
      rotate 0.25s;
  }
  b {
    min-width: 1.3em;
    border-radius: 1em;
    font-size: max(1em, var(--back) * 0.55);
    text-align: center;
  }
  .last {
    background: var(--gold);
    box-shadow: 0 0 0 2px var(--print);
    color: var(--print);
  }
  .shown {
    display: flex;
    justify-content: center;
    flex-wrap: wrap;
    gap: 1px;
    min-width: 44px;
    min-height: 44px;
  }
  .shown span {
    width: max(20px, 1.25em, min(var(--back) * 0.8, (var(--seat) - 18px) / 5));
    font-size: max(0.75rem, var(--back) * 0.3);
    white-space: nowrap;
  }
</style>
