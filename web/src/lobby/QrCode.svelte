<!-- @component A link's QR code, as wide as its parent. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../i18n/language.svelte";

  let { link }: { link: string } = $props();

  const { size, data } = $derived(encode(link, { border: 3 }));
  const squares = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t("lobby-qr-code")} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" /><path d={squares} />
</svg>

<style>
  svg {
    width: 100%;
    border-radius: 8%;
  }
</style>
