<!-- @component The prompt, with the full text of the cards that it is about, and its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { announce } from "../../access/announce";
  import { say, t, type Words } from "../../i18n/language.svelte";
  import type { Printed } from "../../protocol";
  import type { TableSide } from "../../shared/board";
  import Prompt from "../../shared/Prompt.svelte";
  import Wording from "./Wording.svelte";

  interface Props {
    table: TableSide;
    text: Words | null;
    doing?: Words;
    cards?: Pick<Printed, "label" | "text">[];
    children?: Snippet;
  }
  let { table, text, doing, cards = [], children }: Props = $props();

  const spoken = $derived(
    cards.map(({ label, text }) => t("top_frog_board-card-and-text", { name: label, text })).join(" "),
  );
  $effect(() => announce(spoken));
</script>

<div class={["advice", { yours: text }]}>
  <Prompt {table} text={text && say(text)} doing={doing && say(doing)}>
    {#if cards.length}
      <ul>
        {#each cards as card, index (index)}<li>
            <b>{t("top_frog_board-card-heading", { name: card.label })}</b>
            <Wording text={card.text} />
          </li>{/each}
      </ul>
    {/if}
    {@render children?.()}
  </Prompt>
</div>

<style>
  .advice {
    display: grid;
    grid-area: advice;
    grid-template-columns: minmax(0, 1fr);
    border-radius: calc(10 * var(--u));
    background: var(--glass);
  }
  .yours {
    background: var(--panel);
    box-shadow: inset 0 0 0 1.5px var(--edge);
    color: var(--ink);
  }
  .advice > :global(.prompt) {
    display: grid;
    grid-template: ". button" 1fr "text button" auto "cards button" auto ". button" 1fr / minmax(0, 1fr) auto;
    gap: 0;
    min-height: 0;
    padding: calc(2 * var(--u)) calc(3 * var(--u)) calc(2 * var(--u)) calc(6 * var(--u));
    font-size: var(--small);
    line-height: 1.12;
  }
  .advice > :global(.prompt > p) {
    grid-area: text;
    padding: 0;
    background: none;
    color: inherit;
    font-size: 1.2em;
    line-height: inherit;
  }
  .advice > :global(.prompt:has(ul)) {
    text-align: left;
  }
  .advice > :global(.prompt:has(ul):not(:has(.unpicked)) > p) {
    font-size: 1em;
  }
  ul {
    grid-area: cards;
  }
  b {
    color: var(--link);
  }
  .advice :global(:is(.prompt, .replies) > .button) {
    grid-area: button;
    margin-left: calc(3 * var(--u));
    padding-inline: 0.6em;
    font-size: 1.25em;
  }
  .advice > :global(.prompt:has(.ways)) {
    grid-template: "text text" auto "cards cards" 1fr "ways button" auto / minmax(0, 1fr) auto;
  }
  @container (width < 19rem) {
    .advice.advice > :global(.prompt) {
      grid-template: "text" auto "cards" auto "ways" auto "button" auto / minmax(0, 1fr);
    }
  }
</style>
