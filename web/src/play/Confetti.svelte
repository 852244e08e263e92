<!-- @component Petals and little lily pads that fall once. -->
<script lang="ts">
  import { COLOURS } from "../shared/colours";
  import { settings } from "../shared/settings.svelte";
  import { range } from "../shared/words";

  const skins = Object.values(COLOURS).map(({ skin }) => skin);
</script>

{#if !settings.still}<div class="confetti" aria-hidden="true">
    {#each range(36) as piece (piece)}
      <svg
        viewBox="-10 -10 20 20"
        style:left="{Math.random() * 100}%"
        style:animation-delay="{Math.random() * 1.3}s"
        style:animation-duration="{2 + Math.random() * 1.5}s"
        style:--drift="{Math.random() * 160 - 80}px"
      >
        <path d={piece % 2 ? "M0 9Q-10 0 0-9Q10 0 0 9z" : "M0 0L7.5-3A8 8 0 1 0 7.5 3z"} fill={skins[piece % 8]} />
      </svg>
    {/each}
  </div>{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 29;
    overflow: hidden;
    pointer-events: none;
  }
  svg {
    position: absolute;
    top: -30px;
    width: 22px;
    stroke: var(--print);
    stroke-linejoin: round;
    animation: fall ease-in;
  }
  @keyframes fall {
    to {
      translate: var(--drift) calc(100vh + 60px);
      rotate: 540deg;
    }
  }
</style>
