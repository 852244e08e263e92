<!-- @component The game and its options, from the server's description of them. Only the host can change them. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { named, say, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import Choice from "../shared/Choice.svelte";
  import Stepper from "../shared/Stepper.svelte";
  import { gameTitle } from "../shared/words";

  let { welcome, table, about }: { welcome: Welcome; table: TableMessage; about: About } = $props();

  type Options = TableMessage["options"];
  type Choices = [Options[string], string][];
  const set = (changes: Options) =>
    client.ask({ type: "choose_game", game: table.game, options: { ...table.options, ...changes } });
  const inForce = (values: Options) => Object.entries(values).every(([name, value]) => table.options[name] === value);
  const seats: Choices = $derived([
    [null, t("lobby-by-lot")],
    ...table.seats.map(({ name }, seat): Choices[0] => [seat, name]),
  ]);
</script>

<fieldset class="fields" disabled={!table.you_host} aria-label={t("lobby-game")}>
  <div class="games">
    {#each welcome.games as game (game.name)}
      {const { name } = $derived(game)}
      {const { Cover } = $derived(LOOKS[name])}
      <button
        aria-pressed={name === table.game}
        onclick={() => name !== table.game && client.ask({ type: "choose_game", game: name })}
      >
        <span aria-hidden="true"><Cover /></span><b>{gameTitle(game)}</b>
      </button>
    {/each}
  </div>
  {#if about.presets.length}
    <Choice
      label={t("lobby-preset")}
      choices={about.presets.map((preset): [typeof preset | undefined, string] => [
        preset,
        say(named(`${about.name}-preset-${preset.name}`, preset.label)),
      ])}
      value={about.presets.find(({ values }) => inForce(values))}
      onchoose={(preset) => preset && set(preset.values)}
    />
  {/if}
  {#each about.options as option (option.name)}
    {const { name } = $derived(option)}
    {const label = $derived(say(named(`${about.name}-option-${name}`, option.label)))}
    {#if option.kind === "number"}
      <Stepper
        {label}
        value={Number(table.options[name])}
        low={option.low}
        high={option.high}
        onset={(to) => set({ [name]: to })}
      />
    {:else}
      <Choice
        {label}
        choices={option.kind === "seat"
          ? seats
          : option.choices.map(({ value, label }): Choices[0] => [
              value,
              say(named(`${about.name}-option-${name}-${value}`, label)),
            ])}
        value={table.options[name]}
        onchoose={(to) => set({ [name]: to })}
      />
    {/if}
  {/each}
</fieldset>

<style>
  .games {
    display: flex;
    gap: 6px;
    padding-bottom: 6px;
  }
  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
    min-width: 0;
    padding: 4px;
    border-radius: 16px;
    background: var(--sunken);
    color: inherit;
  }
  span {
    padding: 4px;
    border-radius: 12px;
    background: radial-gradient(var(--shallows), var(--deep));
  }
  [aria-pressed="true"] {
    background: var(--link);
    color: var(--panel);
  }
</style>
