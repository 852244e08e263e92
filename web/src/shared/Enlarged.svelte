<script lang="ts">
  import { say } from "../i18n/language.svelte";
  import Dialog from "./Dialog.svelte";
  import { enlarge, enlarged } from "./enlarge.svelte";

  const closeUp = $derived(enlarged());
</script>

{#if closeUp}
  <Dialog title={say(closeUp.title)} onclose={() => enlarge(null)}>
    <div class={{ card: !closeUp.wide }}><closeUp.picture.Show {...closeUp.picture.props} /></div>
  </Dialog>
{/if}

<style>
  .card {
    width: min(17rem, 100%, 48dvh);
    margin: 0 auto;
  }
</style>
