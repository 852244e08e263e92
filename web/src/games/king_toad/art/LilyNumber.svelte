<!-- @component A number on a lily pad, as wide as its parent. Lit, it wears its card's colour. -->
<script lang="ts">
  import Glyph from "../../../shared/Glyph.svelte";
  import { range } from "../../../shared/words";
  import { PAINT } from "./faces";

  let { number, lit = true }: { number: string; lit?: boolean } = $props();
</script>

<svg viewBox="-32 -32 64 64" aria-hidden="true" stroke-linejoin="round">
  <path
    d="M19-23.2A30 30 0 1 0 24-18L15-14.5z"
    fill={lit ? PAINT[number].strong : "#a9d68b"}
    stroke="#33291f"
    stroke-width="2.5"
  />
  <Glyph of={number} y={-6} scale={0.8} colour={lit ? "#fff" : "#33291f"} outline={lit ? "#33291f" : undefined} />
  {#each range(+number) as pip (pip)}
    <circle
      cx={(pip - (+number - 1) / 2) * 9.5}
      cy="17.5"
      r="3.6"
      fill={lit ? "#fff" : "#33291f"}
      stroke={lit ? "#33291f" : "none"}
      stroke-width="1.5"
    />
  {/each}
</svg>
