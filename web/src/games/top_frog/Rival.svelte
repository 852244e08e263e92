<!-- @component Another player at a glance: score, gnats, stacks, discards and what they played. A tap shows it all. -->
<script lang="ts">
  import type { Play, TopFrogSeat } from "../../protocol";
  import CardBack from "../../shared/CardBack.svelte";
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import ActionCard from "./ActionCard.svelte";
  import Count from "./Count.svelte";
  import FrogCard from "./FrogCard.svelte";
  import Holdings from "./Holdings.svelte";
  import { cardNames } from "./names";
  import Played from "./Played.svelte";
  import Stack from "./Stack.svelte";
  import type { Scene } from "./types";

  type Own = { seat: number; player: TopFrogSeat; last: Play | undefined };
  let { view, catalogue, table, seat, player, last }: Scene & Own = $props();

  const { name } = $derived(table.seats[seat]);
  const sealed = $derived(view.phase === "select" && !table.playing && !table.waiting.includes(seat));
  const open = () => enlarge({ title: name, picture: picture(Holdings, { catalogue, player, last }), wide: true });
</script>

<div class="rival">
  <SeatBadge {table} {seat}>
    {#snippet figures()}
      <Count count={player.score.total} of="point" /><Count count={player.gnats} of="gnat" spot="purse {seat}" />
    {/snippet}
    <div class="stacks">
      {#each player.stacks as stack, number (number)}
        <span data-spot="stack {seat} {number}"><Stack {catalogue} {stack} {number} /></span>
      {/each}
    </div>
    <div class="discards" data-spot="discards {seat}">
      <small aria-hidden="true">Discards{player.discards.length ? "" : ": none"}</small>
      {#each player.discards as card, index (index)}
        <span class={{ last: card === last?.card }}><ActionCard face={catalogue.actions[card]} /></span>
      {/each}
      {#if player.held !== null}<span class="held"><FrogCard {catalogue} card={player.held} /></span>{/if}
    </div>
    {#if player.pad !== null}<small class="goal">{catalogue.pads[player.pad].name}</small>{/if}
    <span class="played">
      {#if player.play}<Played {catalogue} {player} />{:else if sealed}<span class="back"><CardBack /></span>{/if}
    </span>
    <button aria-label="{name}'s cards. Discarded: {cardNames(catalogue, player.discards)}" onclick={open}></button>
  </SeatBadge>
</div>

<style>
  .rival {
    container-type: size;
    min-width: 0;
  }
  .rival > :global(.seat) {
    --avatar: 1.25em;
    --stack: min(31cqw, 42cqh);
    --slip: min(19cqw, 17cqh, 26 * var(--u));
    grid-template: "who" auto "stacks" minmax(0, 1fr) "discards" auto / minmax(0, 1fr);
    align-content: stretch;
    gap: 1px;
    height: 100%;
    padding: 1px 2cqw 2px;
    border-radius: calc(9 * var(--u));
    font-size: clamp(min(0.66rem, 19cqw), min(11cqw, 14cqh), 1.1rem);
    line-height: 1.1;
  }
  .rival :global(header) {
    grid-area: who;
    align-items: start;
    gap: 0.15em;
  }
  .rival :global(header > div) {
    min-width: 0;
  }
  .rival :global(header > div > b) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rival :global(header small) {
    position: absolute;
    clip-path: inset(50%);
  }
  .rival :global(.thinking) {
    inset: 2.3em -2px auto auto;
    z-index: 1;
    scale: 0.75;
    transform-origin: right top;
  }
  .rival :global(.figures) {
    flex-wrap: nowrap;
    gap: 0.3em;
    margin-left: -1.4em;
  }
  .stacks {
    display: flex;
    grid-area: stacks;
    justify-content: space-evenly;
  }
  .stacks span {
    display: flex;
    align-items: end;
  }
  .discards {
    display: flex;
    grid-area: discards;
    align-self: end;
    height: calc(var(--slip) * 1.15);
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
    white-space: nowrap;
  }
  .last {
    translate: 0 -12%;
  }
  .discards .held {
    flex: none;
    margin-left: auto;
  }
  .goal {
    position: absolute;
    top: 100%;
    left: 50%;
    z-index: 2;
    max-width: 100%;
    overflow: hidden;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--leaf);
    color: var(--print);
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50% -35%;
  }
  .played {
    position: absolute;
    top: 1.1em;
    right: -2px;
    width: var(--slip);
    height: calc(var(--slip) * 1.3);
  }
  .back {
    display: block;
    rotate: 8deg;
    animation: pop 0.25s;
  }
  button {
    position: absolute;
    inset: -2px;
    border-radius: inherit;
  }
  @container (width > 140px) {
    .rival :global(.thinking) {
      inset: -4px 8px auto auto;
      scale: 1;
    }
    .discards small {
      display: block;
    }
  }
  @container (width > 220px) and (aspect-ratio <= 1.7) {
    .goal {
      inset: 1.2em 14% auto auto;
      max-width: 40%;
      translate: 0;
    }
  }
  @container (width > 220px) {
    .rival > :global(.seat) {
      --avatar: 2.3em;
      padding: 6px 2cqw;
    }
    .rival :global(.figures) {
      margin-left: 0;
    }
  }
  /* With room to spare across, the stacks stand beside the rest. */
  @container (aspect-ratio > 1.7) {
    .rival > :global(.seat) {
      --avatar: 2.3em;
      --stack: min(16cqw, 50cqh);
      --slip: min(7cqw, 28cqh);
      grid-template: "who stacks" 1fr "discards stacks" auto / minmax(0, 1fr) 50%;
      padding: 4cqh 2cqw;
      font-size: clamp(min(0.75rem, 22cqh), min(5.5cqw, 16cqh), 1.1rem);
    }
    .rival :global(.figures) {
      margin-left: 0;
    }
    .stacks {
      height: calc(92cqh - 4px);
    }
    .played {
      top: 4cqh;
      right: 50%;
    }
  }
</style>
