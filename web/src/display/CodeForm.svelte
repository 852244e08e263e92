<!-- @component Asks which table a big screen is to show. It is made for a television's remote control. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import { codeIn, screenAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import Perch from "../shared/Perch.svelte";
  import { gameTitle, isolated } from "../shared/words";

  let { welcome }: { welcome: Welcome } = $props();

  const CODE_LENGTH = 6;
  const OFFERED = 2;

  let typed = $state(client.code ?? "");
  const code = $derived(codeIn(typed));
  const own = $derived(client.unfinished.slice(0, OFFERED));

  function show(event: Event) {
    event.preventDefault();
    if (code) location.hash = screenAddress(code);
  }
</script>

<main class="panel">
  <div class="frog"><Perch colour="green" mood={client.shut ? "sad" : "happy"} crowned /></div>
  <h1>{t("display-choose-table")}</h1>
  <form onsubmit={show}>
    <label for="code">{t("display-type-code")}</label>
    <div class="row centred">
      <input
        id="code"
        bind:value={typed}
        oninput={(event) => codeIn(event.currentTarget.value)?.length === CODE_LENGTH && show(event)}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        {@attach (input) => input.focus()}
      />
      <button class="button main">{t("display-show")}</button>
    </div>
  </form>
  {#if client.shut}<p role="alert">{say(client.shut)}</p>{/if}
  {#each own as { code, game, names } (code)}
    {const about = $derived(welcome.games.find(({ name }) => name === game))}
    <a class="button" href={screenAddress(code)}>
      {t("display-own-table", { game: about && gameTitle(about), players: names.map(isolated) })}
    </a>
  {/each}
  <div class="ways"><a class="button quiet" href="#/">{t("page-back-home")}</a><LanguageButton /></div>
</main>

<style>
  main {
    width: min(32rem, 100% - 16px);
    margin: auto;
    padding: 0 1.2rem 0.6rem;
    border-radius: 1.4rem;
    text-align: center;
  }
  .frog {
    width: 7rem;
    margin: -3.5rem auto -0.5rem;
  }
  form {
    display: grid;
    gap: 0.6rem;
  }
  .row {
    align-items: stretch;
  }
  form input {
    width: 7.5em;
    font-size: 2.2rem;
    font-weight: 600;
    letter-spacing: 0.12em;
    text-align: center;
    text-transform: uppercase;
  }
  .main {
    padding-inline: 1.2rem;
    font-size: 1.3rem;
  }
  .ways {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  a {
    padding-block: 0.5rem;
  }
  p {
    color: var(--alarm);
    font-weight: 600;
  }
</style>
