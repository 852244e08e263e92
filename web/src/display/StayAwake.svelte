<!--
@component Keeps the screen from dimming, since nobody touches it.

Browsers offer a wake lock only over HTTPS. At a plain address on a home network, a blank video that fills the page does
the same job: Chromium keeps the screen on while it shows a live stream.
-->
<script lang="ts">
  const hasLock = "wakeLock" in navigator;
  const FRAME_MS = 1000;

  let visibility: DocumentVisibilityState = $state(document.visibilityState);

  // The browser drops the lock whenever the page is hidden.
  $effect(() => {
    if (!hasLock || visibility !== "visible") return;
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => lock.then((held) => held?.release());
  });

  function stream(video: HTMLVideoElement) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    const drawing = canvas.getContext("2d");
    video.srcObject = canvas.captureStream();
    const timer = setInterval(() => {
      drawing?.fillRect(0, 0, 16, 16);
      if (video.paused) video.play().catch(() => {});
    }, FRAME_MS);
    return () => clearInterval(timer);
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if !hasLock}<video muted playsinline aria-hidden="true" {@attach stream}></video>{/if}

<style>
  /* It lies behind the backdrop. */
  video {
    position: fixed;
    inset: 0;
    z-index: -2;
    width: 100%;
    height: 100%;
  }
</style>
