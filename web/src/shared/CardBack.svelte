<!-- @component A face-down card, as wide as its parent. -->
<script lang="ts"></script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect x="1" y="1" width="98" height="138" rx="10" fill="#fffaea" stroke="#33291f" stroke-width="2" />
  <rect x="7" y="7" width="86" height="126" rx="6" fill="#2c8a80" />
  <g fill="none" stroke="#bfe9dc" opacity="0.5" stroke-width="2">
    <circle cx="50" cy="70" r="36" />
    <path d="M16 22q6-5 12 0t12 0M60 120q6-5 12 0t12 0" />
  </g>
  <path d="M50 70l20-19a28 28 0 1 0 7 13z" fill="#8fd162" stroke="#33291f" stroke-width="2" stroke-linejoin="round" />
  <path d="M42 84q-12-2-11-14 8 1 11 8-3-12 4-18 6 7 2 18 4-6 12-6-1 12-18 12z" fill="#fddce9" />
</svg>
