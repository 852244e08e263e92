<!-- @component A card's rank, drawn so that it looks alike on every device: 30 high round the origin, inside an svg. -->
<script lang="ts" module>
  const STROKES: Record<string, string> = {
    1: "M-8-8L0-15V15M-8 15H8",
    2: "M-9-7C-8-18 9-18 9-6 9 1-3 7-9 15H10",
    3: "M-8-10C-4-18 9-16 8-7 8-3 4-1-1-1 5-1 9 2 9 7 9 17-6 18-9 10",
    4: "M5 15V-15L-11 6H11",
    5: "M8-15H-6L-8-2C-2-6 9-4 9 6 9 17-5 18-9 10",
    6: "M6-14C-6-18-9-4-9 5-9 19 9 18 9 6 9-5-7-6-9 5",
    7: "M-9-15H9L-3 15",
    8: "M0-2C-11-3-10-15 0-15S11-3 0-2C-12 0-12 15 0 15S12 0 0-2",
    9: "M-6 14C6 18 9 4 9-5 9-19-9-18-9-6-9 5 7 6 9-5",
    10: "M-10-15V15M5-15C-3-15-3 15 5 15S13-15 5-15",
    A: "M-10 15L0-15 10 15M-6 6H6",
    B: "M-7-1H0C11-1 11-15 0-15H-7V15H1C13 15 13-1 0-1",
    D: "M-8-15V15H-2C13 15 13-15-2-15z",
    J: "M6-15V6C6 17-8 18-8 7",
    Q: "M0-15C-14-15-14 15 0 15S14-15 0-15M2 6L11 17",
    K: "M-7-15V15M9-15L-7 3M-1-3L10 15",
    R: "M-7 15V-15H0C12-15 12 1 0 1H-7M1 1L9 15",
    V: "M-10-15L0 15 10-15",
  };
</script>

<script lang="ts">
  interface Props {
    of: string | number;
    x?: number;
    y?: number;
    scale?: number;
    colour?: string;
    outline?: string;
  }
  let { of, x = 0, y = 0, scale = 1, colour = "#33291f", outline }: Props = $props();
</script>

<g
  class="glyph"
  transform="translate({x} {y}) scale({scale})"
  fill="none"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#if of in STROKES}
    {#if outline}<path d={STROKES[of]} stroke={outline} stroke-width="10" />{/if}
    <path d={STROKES[of]} stroke={colour} stroke-width="5.6" />
  {:else}
    <!-- Another language's cards may have a letter that isn't drawn here. -->
    <text y="16" fill={colour} font-size="44" font-weight="600" text-anchor="middle">{of}</text>
  {/if}
</g>
