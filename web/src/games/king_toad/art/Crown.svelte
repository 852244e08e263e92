<!-- @component The King's crown, 60 wide and standing on the origin, for use inside an svg. -->
<script lang="ts"></script>

<g stroke="#33291f" stroke-width="3" stroke-linejoin="round" fill="#ffcf4a">
  <path d="M-21 0L-28-31-13-19 0-38 13-19 28-31 21 0Q0 6-21 0z" />
  <path d="M-22.5-8Q0-2 22.5-8L21 0Q0 6-21 0z" fill="#eba31f" stroke-width="2" />
  <path d="M-28-36a4 4 0 1 0 .1 0M0-44a4.5 4.5 0 1 0 .1 0M28-36a4 4 0 1 0 .1 0" fill="#fff6d8" stroke-width="2.5" />
  <path d="M0-23l5 7-5 7-5-7z" fill="#e0435a" stroke-width="2" />
</g>
