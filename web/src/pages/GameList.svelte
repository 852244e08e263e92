<!-- @component This browser's games. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { GameEntry, Welcome } from "../protocol";
  import { counted, listed } from "../shared/words";

  let { welcome }: { welcome: Welcome } = $props();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function outcome({ record, winners, names }: GameEntry): string {
    if (!record) return "unfinished";
    return winners ? `${listed(winners.map((seat) => names[seat]))} won` : "ended early";
  }
</script>

{#if client.games.length}
  <section class="panel" aria-label="Your games">
    <h2>Your games</h2>
    <ul>
      {#each client.games as game (game.record ?? game.code)}
        <li class="field">
          <div>
            <b>{welcome.games.find(({ name }) => name === game.game)?.title}</b>, {outcome(game)}
            <p class="soft">{listed(game.names)}; {when.format(game.begun * 1000)}</p>
          </div>
          <div class="row">
            {#if game.record}<a class="button" href={game.record} download>Record</a>{/if}
            <a class={["button", { main: !game.record }]} href="#{game.code}">{game.record ? "Table" : "Carry on"}</a>
          </div>
        </li>
      {/each}
    </ul>
    {#if welcome.keep_days}
      <p class="soft">
        A table and its games are removed when nobody has used it for {counted(welcome.keep_days, "day")}.
      </p>
    {/if}
  </section>
{/if}

<style>
  li {
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }
</style>
