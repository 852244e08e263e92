<script lang="ts"></script>

<svg viewBox="0 0 100 26" aria-hidden="true">
  <path d="M50 13l26 10a48 11.5 0 1 0-14 1.5z" fill="#8fd162" stroke="#22302b" stroke-width="1.5" />
</svg>
