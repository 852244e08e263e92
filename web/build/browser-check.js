// Tells a browser that is too old so, in its own language. This file isn't compiled, and uses only what any browser can run.
// The first feature came with Safari 16.4 and Firefox 128, and the second with Chrome 111.
(function (messages) {
  if (window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in srgb, red, red)")) return;
  var tags = navigator.languages || [navigator.language];
  var code;
  for (var i = 0; i < tags.length && !code; i++) {
    var tag = String(tags[i]).toLowerCase();
    code = messages[tag] ? tag : messages[tag.split("-")[0]] && tag.split("-")[0];
  }
  document.documentElement.lang = code = code || "en";
  var main = document.createElement("main");
  main.id = "too-old";
  main.className = "panel";
  for (var line = 0; line < messages[code].length; line++) {
    main.appendChild(document.createElement(line ? "p" : "h1")).textContent = messages[code][line];
  }
  document.body.insertBefore(main, document.body.firstChild);
})(MESSAGES);
