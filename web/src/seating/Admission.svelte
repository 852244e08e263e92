<!-- @component The host's say in who gets a seat: the lock, a new link, and the guests who have been removed. -->
<script lang="ts">
  import { phrase, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Switch from "../shared/Switch.svelte";
  import ConfirmButton from "./ConfirmButton.svelte";

  let { table }: { table: TableMessage } = $props();

  async function renew() {
    if (await client.ask({ type: "new_link" })) client.say(phrase("seating-new-link-made"));
  }
</script>

<Switch label={t("seating-lock")} on={table.locked} onswitch={(locked) => client.ask({ type: "lock", locked })} />
{#if table.locked}<p class="soft">{t("seating-lock-note")}</p>{/if}
<ConfirmButton label={t("seating-new-link")} sure={t("seating-new-link-sure")} onconfirm={renew} />
{#each table.removed as { key, name } (key)}
  <div class="field">
    <p><b>{name}</b> <span class="soft">{t("seating-removed")}</span></p>
    <button
      class="button"
      aria-label={t("seating-readmit-named", { name })}
      onclick={() => client.ask({ type: "readmit", key })}
    >
      {t("seating-readmit")}
    </button>
  </div>
{/each}
