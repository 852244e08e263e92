<!-- @component What a number card counts, about 40 wide round the origin: a duck, fish, snails or ladybirds. -->
<script lang="ts">
  let { number }: { number: string } = $props();
</script>

<g stroke="#33291f" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
  {#if number === "1"}
    <path d="M14-10q8-1 8 2-2 4-9 3z" fill="#f7872e" />
    <path d="M1-2A9.5 9.5 0 1 1 12-1C18 6 13 16-1 16-14 16-20 8-19-3q8 6 20 1z" fill="#ffdc55" />
    <path d="M-10 4q3 8 13 4 3-2 1-4M5-19q-1-3-4-3" fill="none" />
    <path d="M9-11h.1" stroke-width="3.2" />
  {:else if number === "2"}
    <path d="M-8 0L-20-10Q-16 0-20 10zM-4-9Q0-19 9-11" fill="#ffc04d" />
    <path d="M-12 0C-6-15 14-15 20 0 14 15-6 15-12 0z" fill="#f7872e" />
    <path d="M3-8q-4 8 0 16M-3-5q-3 5 0 10" fill="none" stroke="#fff3d6" stroke-width="2.2" />
    <path d="M12 4q2 2 5 0" fill="none" />
    <circle cx="11" cy="-3" r="3.4" fill="#fff" stroke="none" /><path d="M11.6-3h.1" stroke-width="3.4" />
  {:else if number === "3"}
    <path d="M12-5l-2-9M16-5l3-9" />
    <path d="M-20 15Q-12 8 7 8C7-9 21-9 20 2 20 12 16 15 8 15z" fill="#ffe9b8" />
    <circle cx="-4" cy="-1" r="13" fill="#b374d9" />
    <path d="M-4 0a2.5 2.5 0 1 1 3-4c3 5-3 10-8 7-6-4-3-12 4-12" fill="none" />
    <path d="M10-14h.1M19-14h.1" stroke-width="4.5" /><path d="M12 3q2.5 3 5 0" fill="none" />
  {:else}
    <path d="M-3-14l-4-5M3-14l4-5M-12-2l-5-3M12-2l5-3M-13 5h-5M13 5h5M-10 12l-5 4M10 12l5 4" />
    <circle cy="-8" r="8" fill="#33291f" /><circle cy="4" r="13.5" fill="#ec4b45" />
    <path d="M0-9v26" /><path d="M-6.5 0h.1M6.5 0h.1M-6 9h.1M6 9h.1" stroke-width="5" />
    <path d="M-3-12.5h.1M3-12.5h.1" stroke="#fff" stroke-width="2.8" />
  {/if}
</g>
