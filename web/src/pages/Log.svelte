<!-- @component What has happened, the newest first. -->
<script lang="ts">
  import type { LogLine } from "../stage/stage.svelte";

  let { lines }: { lines: LogLine[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section class="panel" aria-label="What happened" tabindex="0">
  <h2>What happened</h2>
  <ol>
    {#each lines.toReversed() as { key, text } (key)}<li>{text}</li>{/each}
  </ol>
</section>

<style>
  section {
    max-height: var(--log-height);
    overflow-y: auto;
    font-size: 0.88rem;
  }
  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--sunken);
  }
  li:first-child {
    font-weight: 700;
  }
</style>
