<!-- @component The prompt, with the choices that aren't cards. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import type { TableSide } from "../../shared/board";
  import Icon from "../../shared/Icon.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import type { Turn } from "./turn.svelte";

  let { table, turn }: { table: TableSide; turn: Turn } = $props();

  const maximus = $derived(turn.counting && turn.can("maximus"));
</script>

{#snippet choice(action: string, words: string, main = false)}
  <button class={["button", { main }]} data-suggested={turn.pointer(action)} onclick={() => table.act(action)}>
    {words}
    {#if action === "end" && turn.lastCallMs}<i style:animation-duration="{turn.lastCallMs}ms"></i>{/if}
  </button>
{/snippet}

<div class={{ maximus }}>
  <Prompt {table} text={turn.prompt && say(turn.prompt)}>
    {#if turn.can("skip")}
      {@render choice("skip", t("toad-take-none"))}
    {:else if turn.can("keep")}
      {@render choice("keep", t("toad-keep-all"), turn.isToad)}
      {#if !turn.counting}
        <button class="button" aria-pressed={turn.claiming} onclick={() => (turn.claiming = !turn.claiming)}>
          {#if turn.claiming}<Icon name="check" />{/if}{t("toad-then-ribbit")}
        </button>
      {/if}
    {:else if turn.asked}
      {#if maximus}{@render choice("maximus", t("toad-claim-maximus"), true)}{/if}
      {@render choice(turn.claim, t("ribbit"), turn.counting && !maximus)}
      {@render choice("end", t("toad-end-turn"))}
    {/if}
  </Prompt>
</div>

<style>
  /* The words take two lines before the buttons do, so that the table stays where it is. */
  div :global(.yours) {
    flex: 1 1 5em;
    max-width: fit-content;
  }
  .button {
    position: relative;
    padding-inline: 10px;
  }
  [aria-pressed="true"] {
    background: var(--gold);
    color: var(--print);
  }
  i {
    position: absolute;
    inset: auto 10px 5px;
    height: 4px;
    border-radius: 2px;
    background: currentColor;
    transform-origin: left;
    animation: drain linear forwards;
  }
  /* Three buttons fill a phone's row, and the first says it all. */
  @container (width < 500px) or ((height < 28rem) and (width < 900px)) {
    .maximus :global(.yours) {
      display: none;
    }
  }
</style>
