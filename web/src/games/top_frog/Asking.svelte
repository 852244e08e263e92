<!-- @component A card's question: what it asks, what the picked answer would do, and the buttons for yes and no. -->
<script lang="ts">
  import { phrase, say, type Words } from "../../i18n/language.svelte";
  import type { Question, TopFrogMove } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import Advice from "./Advice.svelte";
  import { answerPreview, questionText, withNamed } from "./explain";
  import { asker, MANNERS } from "./questions";
  import type { Selection } from "./selection.svelte";
  import type { OwnScene } from "./types";

  let { selection, question, ...scene }: OwnScene & { selection: Selection; question: Question } = $props();

  const { catalogue, table, moves } = $derived(scene);
  const picked = $derived(selection.move);
  const [yes, no] = $derived(["yes", "no"].map((verb) => moves.find((move) => move.verb === verb)));
  const text = $derived(picked ? answerPreview(scene, question, picked) : questionText(scene, question));
  const cards = $derived(picked ? withNamed(catalogue, picked.points_at).slice(0, 1) : [asker(scene, question)]);
</script>

{#snippet reply(move: TopFrogMove, words: Words, main: boolean)}
  <button
    class={["button", { main }]}
    data-focus-first={move === yes ? "" : undefined}
    data-suggested={pointedAt(move === selection.suggested)}
    onclick={() => table.act(move.action)}
  >
    {say(words)}
  </button>
{/snippet}

<Advice {table} {text} {cards}>
  <div class={["replies", { unpicked: !picked }]}>
    {#if no}{@render reply(no, phrase("top_frog_board-no"), false)}{/if}
    {#if yes}{@render reply(yes, phrase("top_frog_board-yes"), true)}{/if}
    {#if picked}{@render reply(picked, MANNERS[question.kind].confirm ?? "", true)}{/if}
  </div>
</Advice>

<style>
  .replies {
    display: flex;
    grid-area: button;
    align-items: center;
    justify-content: center;
  }
</style>
