<!-- @component While a big screen shows the table, this offers a player to see just their hand. -->
<script lang="ts">
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import Tool from "../shared/Tool.svelte";
  import { handOnly } from "./handOnly.svelte";

  let { table }: { table: TableMessage } = $props();

  const on = $derived(handOnly.isOn(table));
</script>

<Tool
  icon={on ? "hand" : "screen"}
  label="Just my hand"
  aria-pressed={on}
  onclick={() => handOnly.choose(table, !on)}
/>

{#if !handOnly.isChosen(table)}
  <Banner text="A big screen is on. Show just your hand here?">
    <button class="button main" onclick={() => handOnly.choose(table, true)}>Yes</button>
    <button class="button" onclick={() => handOnly.choose(table, false)}>No</button>
  </Banner>
{/if}
