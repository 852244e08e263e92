<!-- @component A playing card, as wide as its parent. A small one shows only its rank and suit. -->
<script lang="ts">
  import { say, t } from "../../../i18n/language.svelte";
  import Glyph from "../../../shared/Glyph.svelte";
  import { BLACK, isRed, PIPS, rankOf, RED, spoken, SUIT_SHAPES, suitOf } from "./cards";
  import Court from "./Court.svelte";

  let { card, small = false }: { card: string; small?: boolean } = $props();

  const rank = $derived(rankOf(card));
  const mark = $derived(+rank ? rank : t("toad-letter", { rank }));
  const suit = $derived(suitOf(card));
  const ink = $derived(isRed(card) ? RED : BLACK);
</script>

{#snippet pip(x: number, y: number, scale: number, upright = true)}
  <g transform="translate({x} {y}) scale({upright ? scale : -scale})">
    <path d={SUIT_SHAPES[suit]} fill={ink} />
    <!-- A red pip has a pale eye, as on the tadpole's back, so that it is told from black without colour. -->
    {#if isRed(card)}<circle cy={suit === "H" ? -0.5 : 0} r="2.3" fill="#ffe3dc" />{/if}
  </g>
{/snippet}

<svg viewBox="-50 -70 100 140" role="img" aria-label={say(spoken(card))}>
  <rect x="-49" y="-69" width="98" height="138" rx="9" fill="#fffdf7" stroke="#33291f" stroke-width="2" />
  {#if small}
    <Glyph of={mark} y={-31} scale={1.65} colour={ink} />
    {@render pip(0, 34, 2.6)}
  {:else}
    {#each [0, 180] as turn (turn)}
      <g transform="rotate({turn})">
        {#if !(rank in PIPS)}<Court {rank} {suit} {ink} />{/if}
        <Glyph of={mark} x={-36} y={-51} scale={0.72} colour={ink} />
        {@render pip(-36, -27, 0.66)}
      </g>
    {/each}
    {#if rank === "A"}
      <path
        d="M8-32A33 33 0 1 0 22-25L12-18z"
        fill="#e3f1d2"
        stroke="#9cc47e"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    {/if}
    {#each PIPS[rank] ?? [] as [x, y], index (index)}
      {@render pip(x, y, rank === "A" ? 2 : PIPS[rank].length < 4 ? 1.25 : PIPS[rank].length < 7 ? 1 : 0.84, y <= 0)}
    {/each}
  {/if}
</svg>
