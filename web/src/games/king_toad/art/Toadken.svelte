<!-- @component A Toad-ken, as wide as its parent; or the hollow where one will go. -->
<script lang="ts">
  let { held = true }: { held?: boolean } = $props();
</script>

<svg viewBox="-20 -20 40 40" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  {#if held}
    <circle r="18.5" fill="#eba31f" stroke="#5c3a06" stroke-width="2" />
    <circle r="15" fill="#ffd95e" />
    <g stroke="#7a4d08" stroke-width="1.6" fill="#ffeea8">
      <path d="M-4-5l-1.5-7L-2-10l2-4 2 4 3.5-2L4-5z" fill="#eba31f" stroke-width="1.2" />
      <path d="M-10.5 0A4.5 4.5 0 1 1-2.5-4h5A4.5 4.5 0 1 1 10.5 0C15 13-15 13-10.5 0z" />
      <path d="M-6.5 3.5q6.5 5 13 0" fill="none" /><path d="M-6.7-2.5h.1M6.7-2.5h.1" stroke-width="3" />
    </g>
  {:else}
    <circle
      r="16"
      fill="var(--hollow)"
      stroke="currentColor"
      stroke-width="2.5"
      stroke-dasharray="2 6.38"
      opacity=".75"
    />
  {/if}
</svg>
