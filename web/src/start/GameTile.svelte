<!-- @component A game on the start page. Its picture starts it too, for those who can't read. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { named, say, t } from "../i18n/language.svelte";
  import type { About } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import { gameTitle } from "../shared/words";

  let { about, onopen }: { about: About; onopen: (way: "play" | "learn" | "table") => void } = $props();

  const { Cover, suits, lasts } = $derived(LOOKS[about.name]);
  const title = $derived(gameTitle(about));
</script>

<section class="panel" aria-label={title}>
  <div class="cover"><div><Cover /></div></div>
  <div class="words">
    <h2>{title}</h2>
    <p class="summary">{say(named(`${about.name}-summary`, about.summary))}</p>
    <ul class="soft">
      <li><Icon name="people" />{say(suits)}</li>
      <li><Icon name="clock" />{say(lasts)}</li>
    </ul>
  </div>
  <button class="button main" onclick={() => onopen("play")}><Icon name="play" />{t("start-play")}</button>
  <div class="row">
    <button class="button" onclick={() => onopen("learn")}><Icon name="learn" />{t("start-learn")}</button>
    <button class="button" onclick={() => onopen("table")}><Icon name="people" />{t("start-set-up")}</button>
  </div>
</section>

<style>
  section {
    position: relative;
    grid-template: "cover" auto "words" 1fr "play" auto "more" auto / minmax(0, 1fr);
    gap: 10px;
    padding: 12px;
  }
  .cover {
    display: grid;
    grid-area: cover;
    place-items: center;
    overflow: hidden;
    border-radius: 14px;
    background: radial-gradient(var(--shallows), var(--deep));
  }
  .cover div {
    width: min(300px, 100%);
    transition: scale 0.2s;
  }
  section:has(.main:hover) .cover div {
    scale: 1.05;
  }
  .words {
    display: grid;
    grid-area: words;
    align-content: start;
    gap: 0.3rem;
  }
  h2 {
    font-size: 1.7rem;
    line-height: 1.05;
  }
  li {
    display: flex;
    align-items: start;
    gap: 0.4em;
    padding: 1px 0;
  }
  .main {
    grid-area: play;
    min-height: 52px;
    font-size: 1.25rem;
  }
  .main:active {
    translate: none;
  }
  /* The button reaches over the picture. */
  .main::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .row {
    position: relative;
    grid-area: more;
    gap: 6px;
  }
  .row .button {
    flex: 1 1 auto;
    padding-inline: 6px;
    font-size: 0.92rem;
  }
  @container start (19rem < width < 58rem) {
    section {
      grid-template: "cover words" 1fr "cover play" auto "more more" auto / 47% minmax(0, 1fr);
    }
  }
  @container start (width < 34rem) {
    .summary {
      display: none;
    }
    h2 {
      font-size: 1.45rem;
    }
    h2:lang(ja) {
      font-size: 1.3rem;
    }
    .main {
      min-height: 46px;
      font-size: 1.1rem;
    }
  }
  @container start (34rem <= width < 58rem) {
    section {
      grid-template: "cover words words" 1fr "cover play more" auto / 32% minmax(0, 1fr) auto;
      column-gap: 14px;
    }
    .row {
      align-items: stretch;
    }
  }
</style>
