<!-- @component A pressing notice at the top of the screen, where there is no table or a panel lies over it. -->
<script lang="ts">
  import { layer } from "../access/layer.svelte";
  import { notices } from "./notices.svelte";
  import Worded from "./Worded.svelte";

  const notice = $derived(notices.hasLine && layer.top === document.body ? undefined : notices.pressing);

  function float(strip: HTMLElement) {
    layer.top.append(strip);
    strip.showPopover?.();
    return () => strip.remove();
  }

  /** A remark is about the last tap, so the next one ends it. A tap on the notice itself is for reading it. */
  function moveOn({ target }: Event) {
    if (!(target instanceof Element && target.closest(".notice"))) notices.remark = null;
  }
</script>

<svelte:window onpointerdowncapture={moveOn} onkeydowncapture={(press) => press.key === "Enter" && moveOn(press)} />

<div>
  {#if notice}
    <p class={["notice", { urgent: notice.urgent }]} aria-hidden="true" popover="manual" {@attach float}>
      <Worded words={notice.text} />
    </p>
  {/if}
</div>

<style>
  /* The corners stay free: they hold the way home and a panel's Close. */
  p {
    position: fixed;
    inset: 4px 0 auto;
    z-index: 40;
    width: max-content;
    max-width: min(30rem, 100% - 124px);
    margin: 0 auto;
    padding: 0.4rem 0.7rem;
    box-shadow: 0 4px 14px #0a262466;
    font-size: 0.92rem;
    text-align: center;
  }
</style>
