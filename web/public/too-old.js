/* global window, document, navigator */
// Turns away browsers that are older than package.json's `browserslist`: `inset` is the newest thing
// in its Chrome, and dialogs in its Safari and Firefox. This file is not bundled, and keeps to ES5,
// so that it runs in browsers that cannot even read the rest of the page.
(function () {
  if (window.HTMLDialogElement && window.CSS && window.CSS.supports("inset", "0")) return;
  var words = JSON.parse(document.querySelector("meta[name=too-old]").content);
  var wish = navigator.language || "";
  var language = words[wish] ? wish : words[wish.split("-")[0]] ? wish.split("-")[0] : "en";
  document.getElementById("splash").hidden = true;
  var notice = document.body.appendChild(document.createElement("main"));
  notice.id = "too-old";
  notice.style.padding = "2em";
  notice.appendChild(document.createElement("h1")).textContent = words[language];
  notice.appendChild(document.createElement("p")).textContent =
    "Safari 15.4+ (iOS 15.4+), Chrome 87+, Edge 87+, Firefox 98+";
  notice.lang = language;
})();
