<!-- @component So many of so many, such as lives or Toad-kens. Each is `--tally` wide. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { range } from "./words";

  interface Props {
    have: number;
    of: number;
    /** Says how many, as in "2 of 3 lives". */
    label: string;
    Piece: Component<{ held: boolean }>;
    /** Each piece is a spot, named by this and its number from 1. */
    spot: string;
  }
  let { have, of, label, Piece, spot }: Props = $props();
</script>

<span class="tally" role="img" aria-label={label}>
  {#each range(of) as place (place)}
    <span data-spot="{spot} {place + 1}"><Piece held={place < have} /></span>
  {/each}
</span>

<style>
  .tally {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 1px;
    max-width: calc(var(--tally) * 5 + 4px);
  }
  .tally span {
    width: var(--tally);
  }
</style>
