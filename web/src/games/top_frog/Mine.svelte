<!-- @component The player's own score, lily pad and stacks. Tapping a stack places a card or answers a question. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import { cardCloseUp, cardsCloseUp, stackCards } from "./closeUps";
  import Count from "./Count.svelte";
  import { signed, stackName } from "./names";
  import Pictogram from "./Pictogram.svelte";
  import { answerFor } from "./questions";
  import type { Selection } from "./selection.svelte";
  import Stack from "./Stack.svelte";
  import type { OwnScene } from "./types";
  import Wording from "./Wording.svelte";

  let {
    view,
    catalogue,
    table,
    seat,
    moves,
    selection,
    hat,
  }: OwnScene & { selection: Selection; hat: number | undefined } = $props();

  const { score, gnats, pad, stacks, deciding } = $derived(view.seats[seat]);
  const placing = $derived(moves.length > 0 && (view.phase === "decide" || view.question?.kind === "stack"));

  const moveOnto = (stack: number) =>
    answerFor(moves, "stack", stack) ??
    moves.find((move) => move.stack === stack && (move.verb === "place" || (move.verb === "hat" && move.card === hat)));
  const closeUp = (number: number) =>
    cardsCloseUp(
      phrase("top_frog_board-own-stack", { stack: number + 1 }),
      catalogue,
      stackCards(view.seats[seat], number),
    );

  function offer({ verb, points, open_change, pad_change }: TopFrogMove): string {
    if (verb === "stack")
      return t(
        view.question?.frog === null
          ? "top_frog_board-tag-move"
          : view.question?.rival === null
            ? "top_frog_board-tag-here"
            : "top_frog_board-tag-give",
      );
    const isAsPrinted = points === null && open_change === catalogue.frogs[deciding ?? 0].points;
    if (!pad_change) return isAsPrinted ? t("top_frog_board-tag-here") : signed(open_change);
    const forPad = t("top_frog_board-pad-gain", { gain: signed(pad_change) });
    return isAsPrinted ? forPad : t("list-comma", { items: signed(open_change), last: forPad });
  }

  function tap(number: number) {
    const move = moveOnto(number);
    const refusal = moves.at(0)?.refusals.at(number);
    if (move) table.act(move.action);
    else if (refusal) table.say(refusal);
    else enlarge(closeUp(number));
  }
</script>

<div
  class={["mine", { "hand-only": table.handOnly }]}
  {@attach placing && ((corner: Element) => corner.scrollIntoView({ block: "nearest" }))}
>
  <SeatBadge {table} {seat}>
    {#snippet figures()}
      <Count count={score.total} of="point" /><Count count={gnats} of="gnat" spot="purse {seat}" />
    {/snippet}
    {#if pad !== null}
      {const face = $derived(catalogue.pads[pad])}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it is too low to be a button, and the first stack's close-up has it too) -->
      <div class="goal" onclick={() => enlarge(cardCloseUp(catalogue, "pads", pad))}>
        <span class={["signs", { met: score.pad > 0 }]}>
          <span class="leaf"><LilyPad /></span><Pictogram {face} />{#if score.pad}<b class="sum" aria-hidden="true">
              {signed(score.pad)}
            </b>{/if}
        </span>
        <span class="words clamped">
          <b>
            {t(score.pad ? "top_frog_board-pad-heading-now" : "top_frog_board-card-heading", {
              name: face.label,
              gain: signed(score.pad),
            })}
          </b>
          <Wording text={face.text} />
        </span>
      </div>
    {/if}
    <div class="stacks" role="group" aria-label={t("top_frog_board-stacks")}>
      {#each stacks as stack, number (number)}
        {const move = $derived(moveOnto(number))}
        {const fits = $derived(selection.shown?.fits.includes(number))}
        {const name = $derived(stackName(catalogue, stack, number))}
        <button
          class={["stack", { playable: move, fits }]}
          data-spot="stack {seat} {number}"
          data-suggested={pointedAt(!!move && move === selection.suggested)}
          onclick={() => tap(number)}
          {@attach enlarges(() => closeUp(number))}
        >
          <span class="unseen">
            {move ? t("top_frog_board-tagged-stack", { tag: offer(move), stack: name }) : say(name)}
          </span>
          <Stack {catalogue} {stack} {number} />
          <small aria-hidden="true">{number + 1}</small>
          {#if move || fits}<b class="offer" aria-hidden="true">
              {move ? offer(move) : t("top_frog_board-tag-fits")}
            </b>{/if}
        </button>
      {/each}
    </div>
  </SeatBadge>
</div>

<style>
  /* Out of the flow: as a grid item, the container is measured, and so restyled, at every layout of the board. */
  .mine {
    container-type: size;
    position: absolute;
    inset: 0;
  }
  .mine > :global(.seat) {
    --avatar: 1.3em;
    --headroom: calc(100cqh - 6px);
    --stack: calc(var(--stacks) / 3);
    grid-template:
      "who goal stacks" var(--who) "words words stacks" minmax(0, 1fr) / minmax(0, max-content) minmax(max-content, 1fr)
      var(--stacks);
    align-content: stretch;
    gap: 0;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: calc(10 * var(--u));
    box-shadow: none;
    font-size: var(--small);
  }
  .mine :global(header) {
    min-width: 0;
    padding: 0 0.3em;
  }
  .mine :global(header > div) {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  .mine :global(header > div > b) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mine :global(.figures) {
    flex-wrap: nowrap;
    gap: 0.3em;
  }
  .mine :global(.thinking) {
    display: none;
  }
  .goal {
    display: contents;
    line-height: 1.1;
    cursor: pointer;
  }
  .signs {
    --lines: 1;
    display: flex;
    grid-area: goal;
    align-items: center;
    place-self: center end;
    gap: 0.15em;
    margin-right: 0.15em;
    max-width: 10.5em;
    padding: 0.15em 0.3em;
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--print);
  }
  .met {
    background: #d5efbd;
    box-shadow: 0 0 0 1px #2b6b22;
  }
  .sum {
    flex: none;
    padding: 0 0.12em;
    border-radius: 0.5em;
    background: #14625a;
    color: #fff;
  }
  .leaf {
    flex: none;
    width: 1.3em;
    scale: 1 2;
  }
  /* On a phone the hand lies over this place. */
  .words {
    grid-area: words;
    align-self: center;
    contain: inline-size;
    padding: 0 0.5em;
    clip-path: inset(50%);
  }
  .hand-only .words {
    clip-path: none;
  }
  .stacks {
    display: flex;
    grid-area: stacks;
    justify-content: space-evenly;
    min-height: 0;
  }
  .stack {
    --corner: calc(8 * var(--u));
    position: relative;
    display: flex;
    align-items: end;
    padding-bottom: calc(2 * var(--u));
    border-radius: var(--corner);
  }
  .stack.playable {
    background: #ffcd4555;
    box-shadow:
      inset 0 0 0 1.5px var(--print),
      inset 0 0 0 4px var(--gold);
  }
  .fits {
    background: #ffcd4544;
    box-shadow: inset 0 0 0 1px #a8803f;
  }
  small {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 1em;
    border-radius: 50%;
    background: var(--panel);
    color: var(--ink);
    font-size: 1em;
    line-height: 1;
  }
  .offer {
    position: absolute;
    top: 0;
    left: 50%;
    width: max-content;
    max-width: 100%;
    padding: 0 0.2em;
    border: 1.5px solid;
    border-radius: 0.7em;
    background: var(--gold);
    color: var(--print);
    line-height: 1;
    translate: -50% -25%;
    animation: pop 0.2s;
  }
  /* Where the hand lies elsewhere, the stacks have the whole width, and the lily pad's text is written out. */
  @container board (width < 19rem) or ((aspect-ratio > 1.05) and (height >= 26rem)) {
    .mine > :global(.seat) {
      --stack: clamp(44px, min(29cqw, 34cqh), 7rem);
      --headroom: calc(100cqh - 5.7em);
      grid-template: "who goal" 2em "stacks stacks" minmax(0, 1fr) "words words" 3.6em / minmax(0, 1fr) auto;
    }
    .words {
      clip-path: none;
    }
  }
  @container board (width < 19rem) {
    .signs {
      display: none;
    }
  }
</style>
