<!-- @component Points at what is marked `data-suggested` in its parent, from a side where it covers no words. -->
<script lang="ts">
  import { on } from "svelte/events";
  import { bestPlace, type Place } from "./placeArrow";

  let place: Place | null = $state.raw(null);

  function follow({ parentElement }: HTMLElement) {
    const board = parentElement!;
    function aim() {
      const target = board.querySelector("[data-suggested]");
      place = target && bestPlace(target, board);
    }
    const [changes, sizes] = [new MutationObserver(aim), new ResizeObserver(aim)];
    changes.observe(board, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["data-suggested"],
    });
    sizes.observe(board);
    const stops = ["animationend", "transitionend", "scroll"].map((type) => on(board, type, aim, { capture: true }));
    aim();
    return () => {
      for (const observer of [changes, sizes]) observer.disconnect();
      for (const stop of stops) stop();
    };
  }
</script>

<span
  class="guide-arrow"
  hidden={!place}
  style:left="{place?.x}px"
  style:top="{place?.y}px"
  style:width="{place?.size}px"
  style:height="{place?.size}px"
  style:rotate="{place?.turn}deg"
  {@attach follow}
></span>

<style>
  span {
    position: absolute;
    z-index: 25;
    pointer-events: none;
  }
  /* It bobs within its own square. */
  span::after {
    content: "";
    position: absolute;
    inset: 5px 0 0;
    background: url("./pointer.svg") center / 100% 100% no-repeat;
    animation: bob 0.45s 10 alternate ease-in-out;
  }
</style>
