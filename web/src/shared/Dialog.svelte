<!-- @component A modal sheet, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog bind:this={dialog} aria-label={title} {onclose} closedby="any" {@attach (node) => node.showModal()}>
  <div class="panel">
    <div class="field">
      <h2>{title}</h2>
      <button class="button" onclick={() => dialog.close()}>Close</button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 94vw);
    max-width: none;
    padding: 0;
    border: 0;
    border-radius: 1.1rem;
    background: none;
    animation: pop 0.15s;
  }
  dialog::backdrop {
    background: #0a2624aa;
  }
</style>
