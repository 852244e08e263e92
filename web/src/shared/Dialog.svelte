<!-- @component A modal sheet, open for as long as it is mounted. The browser's Back closes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { followDialogs } from "../access/announce";
  import { t } from "../i18n/language.svelte";
  import Icon from "./Icon.svelte";
  import { openPanel } from "./panels.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  /** A whole tap outside closes it. The end of the long press that opened it is only half of one. */
  let pressedOutside = false;

  function isOutside({ target, x, y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  function open(node: HTMLDialogElement) {
    const opener = document.activeElement;
    node.showModal();
    followDialogs();
    return () =>
      queueMicrotask(() => {
        followDialogs();
        if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
      });
  }
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-label={title}
  {onclose}
  onpointerdown={(down) => (pressedOutside = isOutside(down))}
  onclick={(click) => pressedOutside && isOutside(click) && dialog.close()}
  {@attach open}
  {@attach (node) => openPanel(() => node.close())}
>
  <div class="top">
    <h2>{title}</h2>
    <button class="button round" aria-label={t("page-close")} onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </div>
  <div class="body">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 2px solid var(--edge);
    border-radius: 22px;
    background: var(--panel);
    color: var(--ink);
    font-size: 1rem;
    scroll-padding-top: 4.5rem;
    animation: rise 0.18s;
  }
  .wide {
    width: min(44rem, 100vw - 16px);
  }
  dialog::backdrop {
    background: #0a2624b0;
  }
  .top {
    position: sticky;
    top: 0;
    z-index: 30;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 10px 10px 10px 16px;
    background: var(--panel);
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding: 4px 16px 16px;
  }
</style>
