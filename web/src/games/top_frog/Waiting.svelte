<!-- @component Who is awaited and, if a card is asking them something, what they are choosing. -->
<script lang="ts">
  import Advice from "./Advice.svelte";
  import { asker, choosing } from "./questions";
  import type { Scene } from "./types";

  let scene: Scene = $props();

  const { view, table } = $derived(scene);
  const question = $derived(table.playing ? null : view.question);
</script>

<Advice
  {table}
  text={null}
  doing={question ? choosing(scene, question) : undefined}
  cards={question ? [asker(scene, question)] : []}
/>
