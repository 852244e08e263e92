<!-- @component The table during a game: the language, house rules, this device's settings, and the seats with their link. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import LanguageChoice from "../i18n/LanguageChoice.svelte";
  import { client } from "../net/client.svelte";
  import { onDevice } from "../net/transport";
  import type { TableMessage, Welcome } from "../protocol";
  import ConfirmButton from "../seating/ConfirmButton.svelte";
  import HandoverButton from "../seating/HandoverButton.svelte";
  import Players from "../seating/Players.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Wins from "../shared/Wins.svelte";
  import HouseRules from "../lobby/HouseRules.svelte";
  import Invite from "../lobby/Invite.svelte";
  import Preferences from "../shared/Preferences.svelte";

  let { welcome, table, onclose }: { welcome: Welcome; table: TableMessage; onclose: () => void } = $props();
</script>

<Dialog title={t("play-this-table")} {onclose}>
  <LanguageChoice />
  <HouseRules {table} />
  <h3>{t("play-on-this-device")}</h3>
  <Preferences />
  <h3>{t("page-players")}</h3>
  {#if table.seats.some(({ wins }) => wins)}<Wins
      seats={table.seats}
      wins={client.game?.animator.scene.ending?.wins}
    />{/if}
  <Players {table} onleave={onclose} />
  <HandoverButton {welcome} {table} />
  {#if !onDevice}
    <h3>{t("lobby-invite")}</h3>
    <Invite {welcome} {table} />
  {/if}
  {#if table.you_host}
    <ConfirmButton
      label={t("play-end-game")}
      sure={t("play-end-game-sure")}
      onconfirm={() => client.ask({ type: "to_lobby" })}
    />
  {/if}
</Dialog>

<style>
  h3 {
    padding-top: 0.7rem;
    border-top: 2px solid var(--line);
  }
</style>
