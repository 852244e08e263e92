<!-- @component The few things that players can say to each other. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import { reactionWords } from "../net/reactions";
  import type { Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Tool from "../shared/Tool.svelte";

  let { reactions, seat }: { reactions: Welcome["reactions"]; seat: number | null } = $props();

  let open = $state(false);

  function react(reaction: Welcome["reactions"][number]) {
    client.ask({ type: "react", reaction, seat });
    open = false;
  }
</script>

<Tool icon="chat" label={t("play-say")} onclick={() => (open = true)} />

{#if open}
  <Dialog title={t("play-say")} onclose={() => (open = false)}>
    <div class="row centred">
      {#each reactions as reaction (reaction)}
        <button class="button" onclick={() => react(reaction)}>{say(reactionWords(reaction))}</button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .button {
    flex: 1 1 40%;
    min-height: 54px;
    border-radius: 22px 22px 22px 4px;
    font-size: 1.1rem;
  }
</style>
