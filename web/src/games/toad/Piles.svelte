<!-- @component What can be taken: the reserve, the discards, and the open cards that this seat may take. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import type { ToadView } from "../../protocol";
  import CardBack from "../../shared/CardBack.svelte";
  import Pile from "../../shared/Pile.svelte";
  import { spoken } from "./art/cards";
  import { spreadOut } from "./closeUp";
  import Moving from "./Moving.svelte";
  import Slot from "./Slot.svelte";
  import type { Turn } from "./turn.svelte";

  let { view, turn }: { view: ToadView; turn: Turn } = $props();

  const WARNING_TURNS = 5;
  const row = $derived(view.own_rows ? (view.seat === null ? [] : view.rows[view.seat]) : view.rows[0]);
  const top = $derived(view.discards.at(-1));
  const turnsLeft = $derived(view.turn_limit - view.seats[view.turn].turns);
</script>

<div class="piles">
  <div class="place">
    <div class="reserve" data-spot="reserve">
      <Slot {turn} action="draw" label={t("toad-reserve-label", { cards: view.reserve })}>
        <Pile cards={view.reserve}><CardBack /></Pile>
      </Slot>
      <b aria-hidden="true">{view.reserve}</b>
    </div>
    <small aria-hidden="true">{t("toad-reserve")}</small>
  </div>
  <div class="place">
    <div data-spot="discards">
      <Slot
        {turn}
        action="take {top}"
        label={top ? t("toad-discards-label", { card: spoken(top) }) : t("toad-discards-empty")}
        card={top}
        whole={view.discards.length > 1
          ? spreadOut(phrase("toad-discards"), [
              { heading: phrase("toad-from-the-top"), cards: view.discards.toReversed() },
            ])
          : undefined}
      >
        <Pile cards={view.discards.length} untidy>
          {#each view.discards.slice(-2) as card (card)}
            <span class="discard"><Moving {card} from={card === top ? `cards ${view.turn}` : "nowhere"} /></span>
          {/each}
        </Pile>
      </Slot>
    </div>
    <small aria-hidden="true">{t("toad-discards")}</small>
  </div>
  {#if row.length}
    <div class="place">
      <div class="open" role="group" aria-label={t("toad-row-label")}>
        {#each row as card, place (place)}
          <Slot
            {turn}
            action="take {card}"
            label={card ? say(spoken(card)) : t("toad-row-gap")}
            card={card ?? undefined}
          >
            {#if card}<Moving {card} />{/if}
          </Slot>
        {/each}
      </div>
      <small aria-hidden="true">{t(view.own_rows ? "toad-row-own" : "toad-row-shared")}</small>
    </div>
  {/if}
  {#if turnsLeft <= WARNING_TURNS && view.phase !== "over"}
    <p>{t("toad-stalemate-soon", { turns: turnsLeft })}</p>
  {/if}
</div>

<style>
  .piles {
    --width: var(--pile);
    position: relative;
    --gap: clamp(5px, 2.1cqw, 18px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
    padding: var(--gap) min(var(--gap), 1.8cqw) 3px;
    border-radius: calc(var(--pile) * 0.25);
    background: var(--glass);
  }
  .place {
    display: grid;
    justify-items: center;
    gap: max(6px, var(--pile) * 0.09);
  }
  .discard {
    position: absolute;
    inset: 0;
  }
  .open {
    display: flex;
    gap: var(--gap);
  }
  small,
  b,
  p {
    font-size: clamp(0.75rem, var(--pile) * 0.21, 1rem);
    line-height: 1.15;
  }
  small {
    margin-inline: -2px;
    text-align: center;
  }
  .reserve {
    position: relative;
  }
  b {
    position: absolute;
    inset: auto auto -3px -3px;
    padding: 0 0.3em;
    border: 1.5px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    color: var(--print);
    white-space: nowrap;
    pointer-events: none;
  }
  p {
    position: absolute;
    bottom: calc(100% - 0.25em);
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--coral);
    color: var(--print);
    white-space: nowrap;
    font-weight: 600;
  }
  /* Large text on a phone: each label stands beside its cards. */
  @container (width < 19rem) {
    .piles {
      padding-bottom: var(--gap);
    }
    .place {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    small {
      text-align: left;
    }
    p {
      position: static;
    }
  }
  :global([data-sideways]) .piles {
    --gap: max(4px, 0.9cqw);
  }
</style>
