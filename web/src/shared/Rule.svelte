<!-- @component One step of a game's rules: a picture on a patch of water, with a heading and a few words. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, picture, children }: { title: string; picture: Snippet; children: Snippet } = $props();
</script>

<div class="rule">
  <div class="picture" aria-hidden="true">{@render picture()}</div>
  <div class="words">
    <h3>{title}</h3>
    <p>{@render children()}</p>
  </div>
</div>

<style>
  .rule {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    padding-bottom: 0.6rem;
  }
  .picture {
    display: flex;
    flex: 1 1 240px;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
    min-height: 112px;
    padding: 10px;
    border-radius: 1rem;
    background: var(--water);
    color: var(--on-water);
    font-size: 16px;
  }
  .words {
    flex: 3 1 15rem;
  }
</style>
