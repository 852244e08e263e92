<!-- @component The upper half of a court card, above the origin. Each half wears one pip: the card's two spots. -->
<script lang="ts">
  import { SUIT_SHAPES } from "./cards";

  let { rank, suit, ink }: { rank: string; suit: string; ink: string } = $props();

  const HOUSES: Record<string, { skin: string; robe: string; sky: string }> = {
    H: { skin: "#8fce5c", robe: "#e2484d", sky: "#ffe9df" },
    D: { skin: "#f3c74a", robe: "#e2484d", sky: "#ffe9df" },
    C: { skin: "#62c1a5", robe: "#2d3b4c", sky: "#dde8ec" },
    S: { skin: "#86b4e6", robe: "#2d3b4c", sky: "#dde8ec" },
  };
  const { skin, robe, sky } = $derived(HOUSES[suit]);
</script>

<g stroke="#33291f" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">
  <path d="M-43 0V-9q0-5 5-5h10q5 0 5-5v-39q0-5 5-5h56q5 0 5 5V0" fill={sky} stroke={ink} stroke-width="1" />
  <g transform="translate(9 0)">
    <path d="M-45 .4Q-34-22 0-22T27 .4" fill={robe} />
    <path d="M-36 0q5-10 17-15M18 0q1-8-2-13" fill="none" stroke="#ffcf4a" stroke-width="2.5" />
    {#if rank === "K"}
      <path d="M-22-22q-4 9 5 9 3 6 10 3h14q7 3 10-3 9 0 5-9z" fill="#fff" />
      <path d="M27-4v-40" stroke-width="2" /><rect x="24" y="-52" width="6" height="17" rx="3" fill="#8b5a2b" />
    {:else if rank === "Q"}
      <path d="M-18-18h.1M-13-14.5h.1M13-14.5h.1M18-18h.1" stroke="#fff" stroke-width="4.5" />
      <path d="M25-5q4-10 2-20" fill="none" /><path d="M27-24q-7-2-6-10l4 3 2-6 2 6 4-3q1 8-6 10z" fill="#ffb3cf" />
    {:else}
      <path d="M-19-22l-4 7 7-1 1 6 7-4h16l7 4 1-6 7 1-4-7z" fill="#fff" />
    {/if}
    <path d="M-17-35A8 8 0 1 1-4-41h8A8 8 0 1 1 17-35C28-14-28-14-17-35z" transform="translate(0 2)" fill={skin} />
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1)">
        <circle cx="11.5" cy="-38.5" r="4.8" fill="#fff" stroke="none" />
        {#if rank === "J" && side > 0}
          <circle cx="11.5" cy="-38.5" r="5.2" fill={skin} stroke="none" /><path d="M8-38q3.5-3 7 0" fill="none" />
        {:else}
          <path d="M10.8-38h.1" stroke-width="5" />
        {/if}
        {#if rank === "Q"}<path d="M15-42l4-4M16.5-39.5l5-2" />{/if}
        {#if rank === "K"}<path d="M0-29q7-4 11 0 3 2 6-1-1 8-9 5-5-1-8-4z" fill="#fff" stroke-width="1" />{/if}
      </g>
    {/each}
    {#if rank === "K"}
      <path d="M-4-22.5q4 2 8 0" fill="none" />
      <path d="M-8-43l-4-15 7 6 5-9 5 9 7-6-4 15q-8 2-16 0z" fill="#ffcf4a" />
    {:else if rank === "Q"}
      <path d="M-11-28q11 7 22 0" fill="none" /><path
        d="M-4-25q2-3 4-1 2-2 4 1-4 5-8 0z"
        fill="#d6336c"
        stroke="none"
      />
      <path d="M-6-43q-7-4-7-12 6 1 8 5 0-7 5-11 5 4 5 11 2-4 8-5 0 8-7 12z" fill="#ffb3cf" />
    {:else}
      <path d="M-11-27q12 8 23-2" fill="none" />
      <path d="M4-51q7-12 20-9-4 11-20 9z" fill="#ffcf4a" /><path
        d="M-14-46q0-11 13-10t12 11q-12 3-25-1z"
        fill={robe}
      />
    {/if}
  </g>
  <circle cx="12" cy="-7.5" r="8.5" fill="#fff" />
  <path d={SUIT_SHAPES[suit]} transform="translate(12 -7.5) scale(.56)" fill={ink} stroke="none" />
</g>
