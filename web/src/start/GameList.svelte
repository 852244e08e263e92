<!-- @component This browser's games. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { GameEntry, Welcome } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import { counted, listed } from "../shared/words";

  let { welcome }: { welcome: Welcome } = $props();

  const FIRST_FEW = 5;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  const games = $derived([...client.unfinished, ...client.finished]);
  let all = $state(false);

  function outcome({ record, winners, names }: GameEntry): string {
    if (!record) return "unfinished";
    return winners ? `${listed(winners.map((seat) => names[seat]))} won` : "ended early";
  }
</script>

{#if games.length}
  <section class="panel" aria-label="Your games">
    <h2>Your games</h2>
    <ul>
      {#each all ? games : games.slice(0, FIRST_FEW) as game (game.record ?? game.code)}
        {const Cover = $derived(LOOKS[game.game]?.Cover)}
        <li class="row">
          <div class="cover"><Cover /></div>
          <div class="words">
            <b>{welcome.games.find(({ name }) => name === game.game)?.title}</b>, {outcome(game)}
            <p class="soft">{listed(game.names)}; {when.format(game.begun * 1000)}</p>
          </div>
          <div class="row ways">
            {#if game.record}
              <a class="button" href="#/replay/{game.record}"><Icon name="eye" />Replay</a>
              <a class="button" href="#{game.code}">Table</a>
              <a class="button round" href={game.record} download aria-label="Save the record" title="Save the record">
                <Icon name="save" />
              </a>
            {:else}
              <a class="button main" href="#{game.code}"><Icon name="play" />Carry on</a>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    {#if games.length > FIRST_FEW}
      <button class="button quiet" onclick={() => (all = !all)}>
        {all ? "Show fewer" : `Show all ${games.length}`}
      </button>
    {/if}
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
  .cover {
    width: 64px;
    padding: 4px;
    border-radius: 12px;
    background: var(--water);
  }
  .words {
    flex: 1 1 11rem;
  }
  .ways {
    margin-left: auto;
  }
</style>
