<!-- @component So many gnats or points, beside their symbol. -->
<script lang="ts">
  import { counted } from "../../shared/words";
  import Icon from "./art/Icon.svelte";
  import { GNAT, STAR } from "./art/icons";

  let { count, of, spot }: { count: number; of: "gnat" | "point"; spot?: string } = $props();
</script>

<span class="count" role="img" aria-label={counted(count, of)} data-spot={spot}>
  <span class={["symbol", of]}><Icon drawing={of === "gnat" ? GNAT : STAR} line={2.5} /></span>
  {#key count}<b>{count}</b>{/key}
</span>

<style>
  .count {
    display: inline-flex;
    align-items: center;
    gap: 0.08em;
    line-height: 1;
    white-space: nowrap;
  }
  .symbol {
    width: 1.1em;
  }
  .gnat {
    border-radius: 50%;
    background: #bfe6f5;
  }
  b {
    animation: pop 0.4s;
  }
</style>
