<!-- @component A player's action cards and held frogs. Discarded cards keep their places, and a gnat buys one back. -->
<script lang="ts">
  import { phrase, t, type Words } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import { sound } from "../../sound/sound";
  import ActionCard from "./ActionCard.svelte";
  import Icon from "./art/Icon.svelte";
  import { GNAT } from "./art/icons";
  import { cardCloseUp, cardsCloseUp, topCards } from "./closeUps";
  import { whyNotCard } from "./explain";
  import FrogCard from "./FrogCard.svelte";
  import KnownTop, { knownTop } from "./KnownTop.svelte";
  import { FROG_ACTIONS, frogName, heldFrogs } from "./names";
  import type { Selection } from "./selection.svelte";
  import type { OwnScene } from "./types";

  let { selection, ...scene }: OwnScene & { selection: Selection } = $props();

  const { view, catalogue, table, seat, moves } = $derived(scene);
  const { hand, discards, play } = $derived(view.seats[seat]);
  const held = $derived(heldFrogs(view.seats[seat]));
  /** The deck isn't on a phone that shows just the hand. */
  const peeking = $derived(table.handOnly && knownTop(view).length > 0);
  const laid = $derived(play && { ...play, verb: play.card === null ? "frog" : "select" });
  const chosen = $derived(view.question ? laid : (selection.move ?? laid));
  const picked = $derived(chosen && chosen.card !== null ? [chosen.card, ...chosen.bonuses] : []);
  const sealed = $derived(view.phase === "select" && play !== null);

  /** Copies lie together. A card's key stays the same as it is discarded and regained, and so does the focus. */
  const cards = $derived(
    catalogue.actions.flatMap((face, card) => {
      const count = (pile: number[]) => pile.filter((other) => other === card).length;
      const inPlay = !!play && picked.includes(card);
      return [
        { used: false, copies: Math.max(count(hand), Number(inPlay)) },
        { used: true, copies: count(discards) },
      ]
        .filter(({ copies }) => copies)
        .map((pile, nth) => ({ ...pile, face, card, key: `${card} ${nth}` }));
    }),
  );

  const count = $derived(cards.length + held.length + Number(peeking));

  function moveFor(card: number, used: boolean): TopFrogMove | undefined {
    if (used) return moves.find((move) => (move.verb === "spend" || move.verb === "regain") && move.card === card);
    return catalogue.actions[card].bonus ? selection.toggled(card) : selection.ways(card, [])[0];
  }

  /** The first tap chooses a card and the second plays it. Tapping another card withdraws a sealed choice. */
  function tap(move: TopFrogMove | undefined, again: boolean, fits: (move: TopFrogMove) => boolean, whyNot: Words) {
    if (move?.verb === "regain") table.act(move.action);
    else if (move && again) selection.confirm();
    else if (move) {
      sound("tick");
      selection.choose(move);
    } else if (sealed && table.takeBack && !again) {
      table.takeBack();
      selection.wish(fits);
    } else table.say(whyNot);
  }

  function tapCard(card: number, used: boolean, pressed: boolean) {
    const { bonus } = catalogue.actions[card];
    const move = moveFor(card, used);
    if (table.replay) return enlarge(cardCloseUp(catalogue, "actions", card));
    const fits = (move: TopFrogMove) => move.card === card && move.verb === (used ? "spend" : "select");
    tap(move, pressed && (used || !bonus), fits, whyNotCard(scene, card, used));
  }

  function tapFrog(frog: number, action: string, pressed: boolean) {
    if (table.replay) return enlarge(cardCloseUp(catalogue, "frogs", frog));
    const whyNot =
      view.phase === "select" && moves.length
        ? phrase("top_frog_board-fits", { stacks: [] })
        : phrase("top_frog_board-why-frog-waits");
    const fits = (move: TopFrogMove) => move.action === action;
    tap(moves.find(fits), pressed, fits, whyNot);
  }
</script>

<div
  class={["hand slots", { regaining: moves.some((move) => move.verb === "regain") }]}
  style:--count={count}
  style:--half={Math.ceil(count / 2)}
  role="group"
  aria-label={t("top_frog_board-hand")}
  data-spot="discards {seat}"
>
  {#each cards as { face, card, used, copies, key } (key)}
    {const move = $derived(moveFor(card, used))}
    {const pressed = $derived(picked.includes(card) && used === (chosen?.verb === "spend"))}
    <button
      class={[!face.purple && (face.directions[0] ?? face.kind), { used, playable: move && move.verb !== "spend" }]}
      aria-pressed={pressed}
      data-focus-first={move && move.verb !== "spend" ? "" : undefined}
      data-suggested={pointedAt(selection.nextTap === `${used ? "discard" : "card"} ${card}`)}
      onclick={() => tapCard(card, used, pressed)}
      {@attach enlarges(() => cardCloseUp(catalogue, "actions", card))}
    >
      <span class="unseen">{t("top_frog_board-hand-card", { name: face.label, copies, discarded: used })}</span>
      {#key used}<span class="face"><ActionCard {face} facing={pressed ? chosen?.direction : null} /></span>{/key}
      {#if move?.verb === "spend"}<span class="price"><Icon drawing={GNAT} /></span>{/if}
      {#if copies > 1}<b class="copies" aria-hidden="true">×{copies}</b>{/if}
    </button>
  {/each}
  {#each held as frog, place (place)}
    {const action = $derived(FROG_ACTIONS[place])}
    {const pressed = $derived(view.phase === "select" && chosen?.action === action)}
    <button
      class={["held", { playable: moves.some((move) => move.action === action) }]}
      aria-pressed={pressed}
      data-suggested={pointedAt(selection.nextTap === action)}
      onclick={() => tapFrog(frog, action, pressed)}
      {@attach enlarges(() => cardCloseUp(catalogue, "frogs", frog))}
    >
      <span class="unseen">{t("top_frog_board-hand-frog", { frog: frogName(catalogue, frog) })}</span>
      <span class="face"><FrogCard {catalogue} card={frog} /></span>
    </button>
  {/each}
  {#if peeking}
    <button onclick={() => enlarge(cardsCloseUp(phrase("top_frog_board-deck-top"), catalogue, topCards(scene)))}>
      <span class="unseen">{t("top_frog_board-deck-top")}</span>
      <span class="face"><KnownTop {view} {catalogue} /></span>
    </button>
  {/if}
</div>

<style>
  /* In two rows the Leaps lie as a keyboard's arrows do. `Board` sets `--placed` to `auto` for a single row. */
  .rest {
    grid-area: var(--placed, 1 / 1);
  }
  .north {
    grid-area: var(--placed, 1 / 2);
  }
  .catch {
    grid-area: var(--placed, 1 / 3);
  }
  .west {
    grid-area: var(--placed, 2 / 1);
  }
  .south {
    grid-area: var(--placed, 2 / 2);
  }
  .east {
    grid-area: var(--placed, 2 / 3);
  }
  /* The buttons touch, so that each is as large as it can be. What is drawn is the face inside. */
  .hand button {
    position: relative;
    border-radius: calc(7 * var(--u));
    box-shadow: none;
  }
  .face {
    position: absolute;
    inset: calc(1.5 * var(--u));
    border-radius: calc(6.5 * var(--u));
    animation: pop 0.25s;
  }
  .playable .face {
    box-shadow: 0 0 0 calc(1.5 * var(--u)) var(--gold);
  }
  [aria-pressed="true"] {
    z-index: 1;
  }
  .hand [aria-pressed="true"] .face {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 0 5px var(--print);
    translate: 0 calc(-2 * var(--u));
  }
  /* A discarded card is grey, and has sunk into its place. */
  .used:not(.playable, [aria-pressed="true"]) .face {
    inset: calc(3 * var(--u));
    outline: 1.5px dashed var(--on-water);
    outline-offset: 0;
    filter: grayscale(1);
  }
  .used:not(.playable, [aria-pressed="true"]) .face :global(.symbol) {
    opacity: 0.35;
  }
  /* While a discard is to be taken back, the other cards stand back. */
  .hand.regaining button:not(.playable) .face {
    inset: calc(4 * var(--u));
    box-shadow: none;
    filter: saturate(0.2) brightness(0.85);
  }
  .regaining .playable .face {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0 3px var(--print);
  }
  .price,
  .copies {
    position: absolute;
    top: 0;
    right: 0;
    width: 1.4em;
    border: 1px solid;
    border-radius: 1em;
    background: #bfe6f5;
    color: var(--print);
    font-size: var(--small);
    line-height: 1.1;
    white-space: nowrap;
  }
  .used .copies {
    right: auto;
    left: 0;
  }
</style>
