<!-- @component Above the pond: how near the end is, and the river from the deck. -->
<script lang="ts">
  import { phrase } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import Endings from "./Endings.svelte";
  import River from "./River.svelte";
  import type { Selection } from "./selection.svelte";
  import type { Scene } from "./types";

  let { selection, moves, ...scene }: Scene & { moves: TopFrogMove[]; selection: Selection } = $props();

  const { view, catalogue } = $derived(scene);

  const showEndings = () =>
    enlarge({
      title: phrase("top_frog_board-endings"),
      picture: picture(Endings, { view, catalogue, full: true }),
      wide: true,
    });
</script>

<div class="shore">
  <button class="endings" data-spot="round" onclick={showEndings}><Endings {view} {catalogue} /></button>
  <River {...scene} {moves} {selection} />
</div>

<style>
  .shore {
    display: flex;
    flex: auto;
    grid-area: shore;
    justify-content: space-between;
    gap: var(--gap);
    min-width: 0;
  }
  .endings {
    flex: none;
    min-height: 44px;
    padding: 0 0.4em;
    border-radius: calc(8 * var(--u));
    background: var(--glass);
    font-size: var(--small);
  }
  @container (width < 19rem) {
    .shore {
      flex-wrap: wrap;
    }
  }
</style>
