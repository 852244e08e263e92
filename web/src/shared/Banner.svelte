<!-- @component A standing notice, with any buttons that deal with it. It is announced once, and drawn with the other notices. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { announce } from "../access/announce";
  import { say, type Words } from "../i18n/language.svelte";
  import { notices } from "../notices/notices.svelte";

  let { text, urgent = false, children }: { text: Words; urgent?: boolean; children?: Snippet } = $props();

  const spoken = $derived(say(text));
  $effect(() => announce(spoken));

  onMount(() =>
    notices.post({
      get text() {
        return text ?? ""; // the line may read it once more after its cause has gone
      },
      buttons: children,
      urgent,
    }),
  );
</script>
