<script lang="ts">
  import { counted } from "../../shared/words";

  let { count }: { count: number } = $props();
</script>

{#key count}
  <span role="img" aria-label={counted(count, "gnat")}>
    <svg viewBox="0 0 20 18" stroke="#22302b">
      <path d="M10 10C0 10 0 0 5 2s5 8 5 8c10 0 10-10 5-8s-5 8-5 8z" fill="#e8f7ff" />
      <ellipse cx="10" cy="12" rx="3.5" ry="4.5" fill="#22302b" />
    </svg>
    {count}
  </span>
{/key}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    padding: 0 0.35em 0 0.2em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--print);
    font-weight: 800;
    white-space: nowrap;
    animation: pop 0.4s;
  }
  svg {
    width: 1.1em;
  }
</style>
