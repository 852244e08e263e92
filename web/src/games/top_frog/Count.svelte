<!-- @component So many gnats or points, beside their symbol. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Icon from "./art/Icon.svelte";
  import { GNAT, STAR } from "./art/icons";

  let { count, of, spot }: { count: number; of: "gnat" | "point"; spot?: string } = $props();
</script>

<span
  class="count"
  role="img"
  aria-label={of === "gnat" ? t("top_frog-gnats", { gnats: count }) : t("top_frog-points", { points: count })}
  data-spot={spot}
>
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
