<!-- @component What to do now, or else who is awaited. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TableSide } from "./board";
  import { listed } from "./words";

  let { table, text, children }: { table: TableSide; text: string | null; children?: Snippet } = $props();

  const awaited = $derived(listed(table.waiting.map((seat) => table.seats[seat].name)));
</script>

<div class="prompt row centred">
  <p class={{ yours: text }} aria-live={text ? "polite" : "off"}>{text ?? (awaited && `Waiting for ${awaited}…`)}</p>
  {@render children?.()}
</div>

<style>
  .prompt {
    min-height: 44px;
    gap: 0.3rem 0.5rem;
  }
  .yours {
    color: #ffe391;
    font-weight: 700;
  }
</style>
