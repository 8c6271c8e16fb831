/* global window, document, navigator */
// Turns away browsers that are older than package.json's `browserslist`: `inset` is the newest thing
// in its Chrome, and dialogs in its Safari and Firefox. This file is not bundled, and keeps to ES5,
// so that it runs in browsers that cannot even read the rest of the page.
(function () {
  if (window.HTMLDialogElement && window.CSS && window.CSS.supports("inset", "0")) return;
  var words = {
    en: "This browser is too old for Lookalive. Update it, or use another device.",
    fr: "Ce navigateur est trop ancien pour Lookalive. Mets-le à jour, ou prends un autre appareil.",
    de: "Dieser Browser ist zu alt für Lookalive. Aktualisiere ihn oder nimm ein anderes Gerät.",
    es: "Este navegador es demasiado antiguo para Lookalive. Actualízalo o usa otro dispositivo.",
    ja: "この ブラウザは ふるくて Lookaliveが うごきません。あたらしくするか、べつの たんまつを つかってね。",
  };
  var wish = (navigator.language || "").slice(0, 2);
  var language = words[wish] ? wish : "en";
  document.getElementById("splash").hidden = true;
  var notice = document.body.appendChild(document.createElement("main"));
  notice.id = "too-old";
  notice.style.padding = "2em";
  notice.appendChild(document.createElement("h1")).textContent = words[language];
  notice.appendChild(document.createElement("p")).textContent =
    "Safari 15.4+ (iOS 15.4+), Chrome 87+, Edge 87+, Firefox 98+";
  notice.lang = language;
})();
