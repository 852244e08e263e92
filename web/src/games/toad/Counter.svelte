<!-- @component The player's tadpole, `--tadpole` wide, and its spots in figures. With no `spots`, nothing is counted. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Tadpole from "./art/Tadpole.svelte";
  import Spots from "./Spots.svelte";

  let { spots, toad }: { spots?: { red: number; black: number }; toad: boolean } = $props();
</script>

<div role={spots && "group"} aria-label={spots && t("toad-your-spots")}>
  <span class="tadpole"><Tadpole {spots} {toad} /></span>
  {#if spots}<span class="figures"><Spots red={spots.red} black={spots.black} gaps /></span>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
    font-size: clamp(0.8rem, var(--tadpole) * 0.1, 1.2rem);
  }
  .figures {
    min-width: 8.8em;
    max-width: 9.6em;
    text-align: center;
  }
  .tadpole {
    width: var(--tadpole);
  }
</style>
