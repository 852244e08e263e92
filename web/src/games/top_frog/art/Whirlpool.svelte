<!-- @component A whirlpool, as wide as its parent. -->
<script lang="ts"></script>

<svg viewBox="-20 -20 40 40" aria-hidden="true">
  <circle r="17" fill="#1c7fa6" />
  <circle r="11.5" fill="#125a82" />
  <circle r="5.5" fill="#0a3353" />
  {#each [0, 120, 240] as turn (turn)}
    <path d="M1-2C9-5 14 5 7 13q-5 5-13 6C12 22 22 4 11-5 8-7 3-6 1-2z" fill="#e4fbff" transform="rotate({turn})" />
  {/each}
</svg>

<style>
  svg {
    animation: whirl 7s linear infinite;
  }
  @keyframes whirl {
    to {
      rotate: -360deg;
    }
  }
</style>
