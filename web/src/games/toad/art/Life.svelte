<!-- @component A life, as wide as its parent: a heart with a frog's face, which breaks when it is lost. -->
<script lang="ts">
  let { held = true }: { held?: boolean } = $props();

  const HEART = "M20 37C12 30 2 24 2 14 2 2 17 0 20 10 23 0 38 2 38 14 38 24 28 30 20 37z";
</script>

<svg viewBox="0 0 40 40" aria-hidden="true" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
  <path d="{HEART}M20 10l-4 8 7 5-3 7" fill="var(--hollow)" stroke="currentColor" opacity=".55" />
  <g class={{ lost: !held }} stroke="#33291f">
    <path d={HEART} fill="#ff7d8e" />
    <path d="M11.5 13h.1M28.5 13h.1" stroke="#fff" stroke-width="10" />
    <path d="M12.5 13.5h.1M27.5 13.5h.1" stroke-width="5" />
    <path d="M14 23q6 5 12 0" fill="none" stroke-width="2" />
  </g>
</svg>

<style>
  svg {
    overflow: visible;
  }
  g {
    transform-origin: center;
    transition: 0.8s ease-in;
    transition-property: opacity, translate, rotate, scale;
  }
  .lost {
    opacity: 0;
    translate: 0 60%;
    rotate: 50deg;
    scale: 1.8;
  }
</style>
