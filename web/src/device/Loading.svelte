<!-- @component How far the engine has come. It moves to the middle once the player is waiting for it. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { status } from "./status.svelte";

  const percent = $derived(Math.floor(status.downloaded * 100));
</script>

{#if !status.ready && !status.trouble}
  <aside class={["panel", { awaited: status.awaited }]} aria-label={t("device-loading")}>
    <label for="loading">{percent < 100 ? t("device-fetching", { percent }) : t("device-waking")}</label>
    <!-- A bar with no value is redrawn all the time, which a slow phone would pay for with a later start. -->
    <progress id="loading" value={(status.downloaded + status.woken) / 2}></progress>
    {#if status.awaited}<p class="soft" role="status">{t("device-begin-soon")}</p>{/if}
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 0 12px;
    z-index: 40;
    gap: 4px;
    width: min(18rem, 90vw);
    margin: auto;
    padding: 8px 16px;
    border: 2px solid var(--edge);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
    animation: rise 0.3s 0.3s backwards;
  }
  .awaited {
    bottom: 30vh;
    padding: 16px;
    box-shadow: 0 0 0 100vmax #0a262470;
  }
  progress {
    width: 100%;
    accent-color: var(--link);
  }
  p {
    font-weight: 400;
  }
</style>
