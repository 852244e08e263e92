<!-- @component Another player at a glance: score, gnats, stacks and, with room, discards. A tap shows it all. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import type { Play, TopFrogMove, TopFrogSeat } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import CardBack from "../../shared/CardBack.svelte";
  import { enlarge, enlarges, picture } from "../../shared/enlarge.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import ActionCard from "./ActionCard.svelte";
  import Count from "./Count.svelte";
  import FrogCard from "./FrogCard.svelte";
  import Holdings from "./Holdings.svelte";
  import { cardNames, heldFrogs } from "./names";
  import Played from "./Played.svelte";
  import { answerFor, answerUnder } from "./questions";
  import type { Selection } from "./selection.svelte";
  import Stack from "./Stack.svelte";
  import StackRow from "./StackRow.svelte";
  import type { Scene } from "./types";

  /** The least room, in pixels, in which the stacks stand upright. */
  const UPRIGHT = { width: 120, height: 84 };

  type Own = { seat: number; player: TopFrogSeat; last: Play | undefined; moves: TopFrogMove[]; selection: Selection };
  let { view, catalogue, table, seat, player, last, moves, selection }: Scene & Own = $props();

  let [width, height] = $state([0, 0]);
  const upright = $derived(width >= UPRIGHT.width && height >= UPRIGHT.height);
  const Shown = $derived(upright ? Stack : StackRow);

  const { name } = $derived(table.seats[seat]);
  const sealed = $derived(view.phase === "select" && !table.playing && !table.waiting.includes(seat));
  const answer = $derived(answerFor(moves, "seat", seat));
  const chosen = $derived(!table.playing && view.question?.rival === seat);
  const closeUp = () => ({ title: name, picture: picture(Holdings, { catalogue, player, last }), wide: true });

  function tap(event: MouseEvent) {
    const move = answer ?? answerUnder(event, moves);
    if (move) selection.answer(move);
    else enlarge(closeUp());
  }
</script>

<div class={["rival", { big: table.bigScreen, chosen }]}>
  <SeatBadge {table} {seat}>
    {#snippet figures()}
      <Count count={player.score.total} of="point" /><Count count={player.gnats} of="gnat" spot="purse {seat}" />
      <div class="discards" data-spot="discards {seat}">
        <small aria-hidden="true">{t("top_frog_board-discards", { cards: player.discards.length })}</small>
        {#each player.discards as card, index (index)}
          <span class={{ last: card === last?.card }}><ActionCard face={catalogue.actions[card]} /></span>
        {/each}
        {#each heldFrogs(player) as card, place (place)}<span class="held"><FrogCard {catalogue} {card} /></span>{/each}
      </div>
    {/snippet}
    <div class={["stacks", { upright }]} bind:clientWidth={width} bind:clientHeight={height}>
      {#each player.stacks as stack, number (number)}
        {const move = $derived(chosen ? answerFor(moves, "their stack", number) : undefined)}
        <span
          class={{ picked: move && move === selection.move }}
          data-spot="stack {seat} {number}"
          data-answer={move?.action}
        >
          <Shown {catalogue} {stack} {number} />
        </span>
      {/each}
    </div>
    {#if player.pad !== null}<span class="goal">{say(catalogue.pads[player.pad].label)}</span>{/if}
    <span class="played">
      {#if player.play}<Played {catalogue} {player} sealed={view.phase === "select"} />{:else if sealed}<span
          class="back"
        >
          <CardBack />
        </span>{/if}
    </span>
    <button
      class={{ playable: answer }}
      aria-label={answer
        ? t("top_frog_board-rival-choose", { name })
        : t("top_frog_board-rival-cards", { name, cards: cardNames(catalogue, player.discards) })}
      data-suggested={pointedAt(!!answer && answer === selection.suggested)}
      onclick={tap}
      {@attach enlarges(closeUp)}
    ></button>
  </SeatBadge>
</div>

<style>
  .rival {
    container-type: size;
    min-width: 0;
    font-size: var(--small);
  }
  .rival > :global(.seat) {
    --avatar: 1.1em;
    --slip: 1.05em;
    grid-template: "who" auto "stacks" minmax(0, 1fr) "goal" auto / minmax(0, 1fr);
    align-content: stretch;
    gap: 0;
    height: 100%;
    padding: 0 1px 1px;
    border-width: 1px;
    border-radius: calc(7 * var(--u));
    font-size: 1em;
    line-height: 1.05;
  }
  .rival > :global(.awaited) {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .rival :global(header) {
    grid-area: who;
    align-items: start;
    gap: 0.1em;
  }
  .rival :global(header > div) {
    flex: 1;
    min-width: 0;
  }
  .rival :global(header > div > b) {
    display: block;
    overflow: hidden;
    margin-right: 0.4em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rival :global(header > div > small) {
    position: absolute;
    clip-path: inset(50%);
    font-size: 1em;
  }
  .rival :global(.thinking) {
    inset: -5px -2px auto auto;
    z-index: 1;
    scale: 0.7;
    transform-origin: right top;
  }
  .rival :global(.figures) {
    flex-wrap: nowrap;
    gap: 0.1em 0.25em;
    margin-left: calc(-1 * var(--avatar));
  }
  .stacks {
    container-type: size;
    display: flex;
    flex-direction: column;
    grid-area: stacks;
    justify-content: space-around;
  }
  .stacks span {
    display: flex;
    align-items: end;
    font-size: clamp(1em, min(29cqh, 15cqw), 1.5em);
  }
  .upright {
    flex-direction: row;
    justify-content: space-evenly;
  }
  .upright span {
    --stack: min(31cqw, 48cqh);
  }
  /* It keeps its place while there is no room to show it, because cards fly from there. */
  .discards {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    height: calc(var(--slip) * 1.1);
    visibility: hidden;
  }
  .discards span {
    flex: 0 1 var(--slip);
    min-width: 0;
    margin-right: 1px;
  }
  .discards span > :global(*) {
    width: var(--slip);
  }
  .discards small {
    display: none;
    align-self: center;
    margin-right: 0.3em;
    font-size: 1em;
    white-space: nowrap;
  }
  .last {
    translate: 0 -10%;
  }
  .discards .held {
    flex: none;
    margin-left: auto;
  }
  .discards .held + .held {
    margin-left: 0;
  }
  .goal {
    grid-area: goal;
    overflow: hidden;
    border-radius: 1em;
    background: var(--leaf);
    color: var(--print);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .played {
    position: absolute;
    top: -0.15em;
    right: -0.1em;
    width: calc(var(--slip) * 0.85);
    height: calc(var(--slip) * 1.15);
  }
  .back {
    display: block;
    rotate: 8deg;
    animation: pop 0.25s;
  }
  button {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
  }
  button.playable {
    box-shadow:
      0 0 0 1.5px var(--print),
      inset 0 0 0 2px var(--gold),
      0 0 6px 3px var(--gold);
  }
  .chosen button {
    box-shadow: 0 0 0 2px var(--coral);
  }
  [data-answer] {
    border-radius: 0.3em;
    background: #ffcd4555;
    box-shadow: 0 0 0 1.5px var(--gold);
  }
  .picked {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0 3.5px var(--print);
  }
  @container (width > 8.5em) {
    .discards {
      visibility: visible;
    }
  }
  /* With room to spare, the discards have a line of their own. */
  @container (width > 8.5em) and ((height > 8em) or (aspect-ratio > 2.2)) {
    .rival > :global(.seat) {
      --slip: 1.4em;
      padding: 2cqmin 3cqmin;
    }
    .rival :global(.figures) {
      flex-wrap: wrap;
    }
    .discards {
      flex-basis: 100%;
    }
  }
  @container (width > 19em) or ((width > 12em) and (height > 8em) and (aspect-ratio < 1.5)) {
    .rival > :global(.seat) {
      --avatar: 2.1em;
    }
    .rival :global(.figures) {
      margin-left: 0;
    }
    .discards {
      flex-basis: calc(100% + var(--avatar));
      flex-shrink: 0;
      margin-left: calc(-1 * var(--avatar));
    }
    .discards small {
      display: block;
    }
  }
  @container (width > 12em) and (height > 12em) {
    .rival :global(header) {
      font-size: 1.2em;
    }
    .discards {
      font-size: var(--small);
    }
  }
  /* With room to spare across, the stacks are beside the rest. */
  @container (aspect-ratio > 2.2) or ((width > 19em) and (aspect-ratio > 1.5)) {
    .rival > :global(.seat) {
      --slip: min(1.6em, 28cqh);
      grid-template: "who stacks" minmax(0, 1fr) "goal stacks" auto / minmax(0, 1fr) 46%;
      column-gap: 2cqw;
    }
    .rival :global(header) {
      align-self: center;
    }
    .rival :global(.figures) {
      flex-wrap: wrap;
    }
    .played {
      top: 8cqh;
      right: 49%;
    }
  }
  /* Across a room, people look for names, scores, who is awaited and what each has revealed. */
  .big > :global(.awaited) {
    box-shadow: inset 0 0 0 0.2rem var(--gold);
  }
  @container (height > 9em) {
    .big :global(header) {
      font-size: 1.4em;
    }
    .big .discards {
      font-size: var(--small);
    }
    .big .played {
      inset: 0.3em 0.4em auto auto;
      width: min(24cqw, 26cqh);
      height: min(32cqw, 35cqh);
    }
    .big .discards small {
      display: none;
    }
  }
</style>
