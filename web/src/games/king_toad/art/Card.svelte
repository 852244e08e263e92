<!-- @component A card, as wide as its parent. A number shows as many creatures; with no face it is face down. -->
<script lang="ts">
  import { t } from "../../../i18n/language.svelte";
  import Glyph from "../../../shared/Glyph.svelte";
  import Creature from "./Creature.svelte";
  import Crown from "./Crown.svelte";
  import { PAINT } from "./faces";
  import KingShape from "./KingShape.svelte";

  let { face = null }: { face?: string | null } = $props();

  /** For each number, the creatures' size and places. */
  const CROWDS: Record<string, [number, ...string[]]> = {
    1: [1.55, "49 103"],
    2: [1.05, "33 86", "66 113"],
    3: [0.9, "50 82", "29 115", "71 115"],
    4: [0.82, "31 84", "69 84", "31 116", "69 116"],
  };
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={face ? t("king_toad-card", { face }) : t("king_toad-face-down")}>
  <rect x="1" y="1" width="98" height="138" rx="11" fill="#fffaea" stroke="#33291f" stroke-width="2" />
  <rect x="6" y="6" width="88" height="128" rx="7" fill={face ? PAINT[face].strong : "#a92f47"} />
  {#if !face}
    <path d="M50 13l37 57-37 57-37-57z" fill="#c8455a" stroke="#ffcf4a" stroke-width="2" stroke-linejoin="round" />
    <path d="M20 22h.1M80 22h.1M20 118h.1M80 118h.1" stroke="#ffcf4a" stroke-width="8" stroke-linecap="round" />
    <g transform="translate(50 82) scale(.72)"><Crown /></g>
  {:else if face === "K"}
    <path d="M50 70L42 6h16zL76 6h11l7 5v4zL94 42v16zL6 58V42zL6 15v-4l7-5h11z" fill={PAINT.K.pale} />
    <g transform="translate(50 30) scale(.5)"><KingShape mood="eager" /></g>
  {:else}
    {const [size, ...places] = $derived(CROWDS[face])}
    <path d="M6 64q11-7 22 0t22 0 22 0 22 0v63q0 7-7 7H13q-7 0-7-7z" fill={PAINT[face].pale} />
    <Glyph of={face} x={50} y={35} scale={1.22} colour="#fff" outline="#33291f" />
    {#each places as place (place)}
      <g transform="translate({place}) scale({size})"><Creature number={face} /></g>
    {/each}
  {/if}
</svg>
