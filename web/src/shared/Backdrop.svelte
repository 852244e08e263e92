<!-- @component The pond behind every page: ripples, lily pads and reeds round the edges. -->
<script lang="ts">
  const REEDS = [
    [18, 150, -5],
    [44, 205, 2],
    [70, 130, 9],
  ];
</script>

{#snippet pad(x: number, y: number, size: number, turn: number)}
  <g transform="translate({x} {y}) rotate({turn}) scale({size})">
    <circle class="ripple" r="58" />
    <path class="leaf" d="M0 0L47-12A48 48 0 1 0 47 12z" />
    <path class="vein" d="M-6 0h-28M-4-4l-18-22M-4 4l-18 22M2-6l8-28M2 6l8 28" />
  </g>
{/snippet}

{#snippet bank()}
  {@render pad(130, 262, 1, -50)}
  {@render pad(226, 290, 0.55, 200)}
  {#each REEDS as [x, height, lean] (x)}
    <g transform="translate({x} 305) rotate({lean})">
      <path class="leaf" d="M-3 0v-{height + 56}h4V0zM0 0Q-4-80 34-{height * 0.8}Q8-70 12 0z" />
      <rect class="rush" x="-9" y={-height - 42} width="16" height="52" rx="8" />
    </g>
  {/each}
{/snippet}

<div class="backdrop" aria-hidden="true">
  <svg class="left" viewBox="0 0 300 300">{@render bank()}</svg>
  <svg class="right" viewBox="0 0 300 300">{@render bank()}</svg>
  <svg class="top" viewBox="0 0 300 300">
    {@render pad(20, 130, 0.9, 20)}
    {@render pad(104, 84, 0.5, 140)}
    <g transform="translate(22 126)">
      {#each [0, 45, 90, 135, 180, 225, 270, 315] as turn (turn)}
        <path class="petal" d="M0 0q-13-14 0-28q13 14 0 28" transform="rotate({turn})" />
      {/each}
      <circle r="7" fill="#ffd766" />
    </g>
    <path class="ripple" d="M150 190q12-9 24 0t24 0t24 0M60 250q12-9 24 0t24 0" />
  </svg>
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    background: radial-gradient(ellipse at 50% 42%, var(--shallows), var(--water) 55%, var(--deep));
  }
  svg {
    position: absolute;
    width: clamp(130px, 24vw, 380px);
    opacity: var(--scenery);
  }
  .left {
    bottom: 0;
  }
  .right {
    right: 0;
    bottom: 0;
    scale: -0.85 0.85;
    translate: 7.5% 7.5%;
  }
  .leaf {
    fill: #58a95a;
  }
  .rush {
    fill: #a9794a;
  }
  .petal {
    fill: #ffe3ec;
  }
  .vein,
  .ripple {
    fill: none;
    stroke: #f1ffe4;
    stroke-width: 2.5;
    stroke-linecap: round;
    opacity: 0.55;
  }
</style>
