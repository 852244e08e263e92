// Tells a browser that is too old so. This file isn't compiled, and uses only what any browser can run.
// The first feature came with Safari 16.4 and Firefox 128, and the second with Chrome 111.
if (!(window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in srgb, red, red)"))) {
  document.body.insertAdjacentHTML(
    "afterbegin",
    '<main id="too-old" class="panel"><h1>This browser is too old for Pondside</h1>' +
      "<p>Pondside needs at least Safari 16.4, Chrome 111 or Firefox 128.</p>" +
      "<p>Update this browser, or try another device. On an iPhone or an iPad, update the system in Settings.</p></main>"
  );
}
