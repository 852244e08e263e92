<!-- @component The game and its options, from the server's description of them. Only the host can change them. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";

  let { welcome, table, about }: { welcome: Welcome; table: TableMessage; about: About } = $props();

  type Options = TableMessage["options"];
  const set = (changes: Options) =>
    client.ask({ type: "choose_game", game: table.game, options: { ...table.options, ...changes } });
  const inForce = (values: Options) => Object.entries(values).every(([name, value]) => table.options[name] === value);

  async function setNumber(name: string, field: HTMLInputElement) {
    if (!field.reportValidity() || !(await set({ [name]: field.valueAsNumber })))
      field.value = `${table.options[name]}`;
  }
</script>

<fieldset class="panel" disabled={!table.you_host} aria-label="Game">
  <h2>Game</h2>
  <div class="games">
    {#each welcome.games as { name, title } (name)}
      {const { Cover } = $derived(LOOKS[name])}
      <button
        aria-pressed={name === table.game}
        onclick={() => name !== table.game && client.ask({ type: "choose_game", game: name })}
      >
        <span><Cover /></span><b>{title}</b>
      </button>
    {/each}
  </div>
  {#if about.presets.length}
    <div class="row centred">
      {#each about.presets as { name, label, values } (name)}
        <button class="button" aria-pressed={inForce(values)} onclick={() => set(values)}>{label}</button>
      {/each}
    </div>
  {/if}
  {#each about.options as option (option.name)}
    {const name = $derived(option.name)}
    {const value = $derived(table.options[name])}
    <label class="field">
      {option.label}
      {#if option.kind === "number"}
        <input
          type="number"
          required
          min={option.low}
          max={option.high}
          {value}
          onchange={(event) => setNumber(name, event.currentTarget)}
        />
      {:else if option.kind === "choice"}
        <select {value} onchange={(event) => set({ [name]: event.currentTarget.value })}>
          {#each option.choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
        </select>
      {:else}
        <select value={`${value}`} onchange={(event) => set({ [name]: JSON.parse(event.currentTarget.value) })}>
          <option value="null">By lot</option>
          {#each table.seats as seat, number (seat.key)}<option value={`${number}`}>{seat.name}</option>{/each}
        </select>
      {/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    border: 0;
  }
  .games {
    display: flex;
    gap: 0.4rem;
  }
  .games button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    flex: 1;
    padding: 0.4rem 0.2rem;
    border: 3px solid transparent;
    border-radius: 0.8rem;
  }
  .games span {
    display: block;
    width: min(4.5rem, 100%);
    margin: 0 auto;
  }
  fieldset [aria-pressed="true"] {
    border-color: var(--link);
    background: var(--sunken);
  }
  input {
    width: 5.5rem;
  }
</style>
