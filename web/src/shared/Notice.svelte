<!-- @component A refusal or a remark, shown for a moment by what was pressed. As a popover it is above any dialog. -->
<script lang="ts">
  import { client } from "../net/client.svelte";

  const GAP = 14;

  let pressed: DOMRect | undefined;

  function place(notice: HTMLElement) {
    notice.showPopover?.();
    if (!pressed) return;
    const { offsetWidth: width, offsetHeight: height } = notice;
    const above = pressed.top - height - GAP;
    notice.style.top = `${Math.min(above > 0 ? above : pressed.bottom + GAP, innerHeight - height - 4)}px`;
    notice.style.margin = `0 0 0 ${Math.max(4, Math.min(pressed.x + (pressed.width - width) / 2, innerWidth - width - 4))}px`;
  }

  function note({ target }: Event) {
    pressed = target instanceof Element ? target.closest("button, label")?.getBoundingClientRect() : undefined;
  }
</script>

<svelte:window onpointerdowncapture={note} onkeydowncapture={note} />

{#key client.notice}
  {#if client.notice}<p class="notice" aria-hidden="true" popover="manual" {@attach place}>{client.notice.text}</p>{/if}
{/key}

<style>
  p {
    position: fixed;
    inset: 6rem 0 auto;
    z-index: 40;
    width: max-content;
    max-width: min(26rem, 94vw);
    margin: 0 auto;
    padding: 0.55rem 1rem;
    border: 2.5px solid var(--print);
    border-radius: 1.1rem;
    background: var(--paper);
    box-shadow: 0 4px 14px #0a262466;
    color: var(--print);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
    animation: pop 0.15s;
  }
</style>
