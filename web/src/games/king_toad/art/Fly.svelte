<!-- @component A fly, about 30 wide round the origin, for use inside an svg. -->
<script lang="ts"></script>

<g stroke="#33291f" stroke-width="2">
  <path d="M0-4C-22-8-12-27 0-4 12-27 22-8 0-4z" fill="#e8f7ff" />
  <ellipse cy="3" rx="11" ry="10" fill="#59647a" />
  <path d="M-4.5-4a4.5 4.5 0 1 0 .1 0M4.5-4a4.5 4.5 0 1 0 .1 0" fill="#fff" stroke-width="1" />
  <path d="M-4 1h.1M4 1h.1" stroke-width="3.5" stroke-linecap="round" />
</g>
