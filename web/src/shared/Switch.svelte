<script lang="ts">
  let { label, on, onswitch }: { label: string; on: boolean; onswitch: (on: boolean) => void } = $props();
</script>

<button class="field" role="switch" aria-checked={on} onclick={() => onswitch(!on)}>
  <span class="label">{label}</span>
  <span class="track" aria-hidden="true"></span>
</button>

<style>
  button {
    width: 100%;
    border-radius: 14px;
    color: inherit;
    text-align: left;
  }
  .label {
    flex: 1;
  }
  .track {
    position: relative;
    width: 56px;
    height: 32px;
    border: 2px solid var(--edge);
    border-radius: 16px;
    background: var(--sunken);
  }
  .track::after {
    content: "";
    position: absolute;
    inset: 3px auto auto 3px;
    border: 11px solid var(--soft);
    border-radius: 50%;
    transition: translate 0.15s;
  }
  [aria-checked="true"] .track {
    border-color: var(--link);
    background: var(--link);
  }
  [aria-checked="true"] .track::after {
    border-color: var(--panel);
    translate: 24px;
  }
</style>
