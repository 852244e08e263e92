<!-- @component A seat: its lives, and for an opponent its hand and open cards, which a tap enlarges. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import type { ToadView } from "../../protocol";
  import type { TableSide } from "../../shared/board";
  import CardBack from "../../shared/CardBack.svelte";
  import { enlarge } from "../../shared/enlarge.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import Tally from "../../shared/Tally.svelte";
  import { range } from "../../shared/words";
  import { arranged, spoken } from "./art/cards";
  import Life from "./art/Life.svelte";
  import Tadpole from "./art/Tadpole.svelte";
  import { spreadOut } from "./closeUp";
  import Moving from "./Moving.svelte";
  import Spots from "./Spots.svelte";

  interface Props {
    view: ToadView;
    seat: number;
    table: TableSide;
    /** The seat's own view, when all cards are shown. */
    revealed?: ToadView;
    /** There is room only for ranks and suits. */
    small?: boolean;
  }
  let { view, seat, table, revealed, small = false }: Props = $props();

  const MOST_BACKS = 4;
  const { lives, status, cards, known } = $derived(view.seats[seat]);
  const faces = $derived(
    arranged([...new Set([...known, ...(revealed?.hand ?? [])])].filter((card) => !view.discards.includes(card))),
  );
  const hidden = $derived(Math.max(cards - faces.length, 0));
  const backs = $derived(hidden > MOST_BACKS ? 1 : hidden);
  const row = $derived(view.own_rows && status !== "declared" ? view.rows[seat] : []);
  const open = $derived(row.filter((card) => card !== null));
  const label = $derived.by(() => {
    const hand = [...faces.map(spoken), ...(hidden || !cards ? [phrase("toad-hidden-cards", { cards: hidden })] : [])];
    return t(open.length ? "toad-seat-hand-and-row" : "toad-seat-hand", { hand, open: open.map(spoken) });
  });

  function lookCloser() {
    const groups = [{ heading: phrase("toad-in-hand", { cards: hidden }), cards: faces }];
    if (open.length) groups.push({ heading: phrase("toad-open-cards"), cards: open });
    enlarge(spreadOut(phrase("toad-cards-of", { name: table.seats[seat].name }), groups));
  }
</script>

<SeatBadge {table} {seat} out={status === "out"}>
  {#snippet figures()}
    <Tally
      have={lives}
      of={view.starting_lives}
      label={t("toad-tally", { have: lives, of: view.starting_lives })}
      Piece={Life}
      spot="life {seat}"
    />
    {#if status !== "playing"}<b class={status}>{t(`toad-status-${status}`)}</b>{/if}
  {/snippet}
  {#if seat !== view.seat && status !== "out"}
    <button aria-label={label} onclick={lookCloser}>
      <span class="cards held" data-spot="cards {seat}" style:--cards={faces.length + (hidden ? 2 : 0) || 1}>
        {#each range(backs) as card (card)}
          <span class="back"><span><CardBack /></span></span>
        {/each}
        {#if hidden > backs}<span class="more">×{hidden}</span>{/if}
        {#each faces as card (card)}<span class="face">
            <Moving {card} from={status === "playing" ? "reserve" : "nowhere"} small={small || faces.length > 3} />
          </span>{/each}
      </span>
      {#if row.length}
        <span class="cards open">
          {#each row as card, place (place)}<span class="face">
              {#if card}<Moving {card} {small} />{/if}
            </span>{/each}
        </span>
      {/if}
    </button>
    {#if revealed}
      <span class="total">
        {#if !small}<span class="tadpole"><Tadpole spots={revealed} toad={status === "declared"} /></span>{/if}
        <Spots red={revealed.red} black={revealed.black} />
      </span>
    {/if}
  {/if}
</SeatBadge>

<style>
  b {
    position: absolute;
    top: -0.7em;
    right: 0;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--on-water);
    color: var(--panel);
    font-size: max(0.75rem, 0.85em);
    line-height: 1.15;
    white-space: nowrap;
  }
  .declared {
    background: var(--gold);
    box-shadow: 0 0 0 1.5px var(--print);
    color: var(--print);
  }
  button {
    --small: max(16px, min((var(--seat) - 16px - 1.6cqw) / var(--across), var(--most-small)));
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: 44px;
  }
  .cards {
    display: flex;
    justify-content: center;
    gap: 1px;
    min-height: calc(var(--small) * 1.4);
  }
  .held {
    --room: calc(var(--small) * var(--across) + 4px);
    --each: clamp(max(14.6px, var(--small) * 0.6), var(--room) / var(--cards) - 1px, var(--small));
    flex-wrap: wrap;
    align-items: center;
    width: var(--room);
  }
  .open {
    padding: calc(var(--small) * 0.07) calc(var(--small) * 0.2);
    border-radius: calc(var(--small) * 0.25);
    background: var(--hollow);
  }
  .face,
  .back span {
    display: block;
    width: var(--each, var(--small));
  }
  .back:has(+ .back) {
    width: calc(var(--each) * 0.27);
  }
  .more {
    margin-right: 2px;
    font-size: max(0.75rem, var(--each) * 0.4);
    font-weight: 600;
    white-space: nowrap;
  }
  .total {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .tadpole {
    width: 8cqh;
  }
</style>
