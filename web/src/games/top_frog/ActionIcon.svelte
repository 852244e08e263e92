<!-- @component An action card's symbol, as wide as its parent. -->
<script lang="ts">
  import type { ActionFace } from "../../protocol";

  let { face }: { face: ActionFace } = $props();

  const TURNS = { north: 0, east: 90, south: 180, west: 270 };
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" stroke="#22302b" stroke-width="1.4" stroke-linejoin="round">
  {#if face.bonus}
    <path d="M9 3h6v6h6v6h-6v6H9v-6H3V9h6z" fill="#ab86e8" />
  {:else if face.kind === "rest"}
    <path d="M12 3a9 9 0 1 0 9 11 7.5 7.5 0 0 1-9-11z" fill="#ffcf4a" />
  {:else if face.kind === "catch"}
    <path d="M2 22c10 0 5-9 10-12a4.5 4.5 0 1 1 4 3c-3 2 0 9-8 9z" fill="#ff8fa6" />
  {:else if face.directions.length === 1}
    <path d="M12 2l9 10h-5.5v10h-7V12H3z" fill="#6cbf4b" transform="rotate({TURNS[face.directions[0]]} 12 12)" />
  {:else}
    <path
      d="M12 1l4 5h-2.5v4.5H18V8l5 4-5 4v-2.5h-4.5V18H16l-4 5-4-5h2.5v-4.5H6V16l-5-4 5-4v2.5h4.5V6H8z"
      fill="#6cbf4b"
    />
  {/if}
</svg>
