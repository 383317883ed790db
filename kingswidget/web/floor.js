// Brings the oldest browsers that we support up to what anywidget needs, and turns older ones away with a notice.
// Every host puts this first. It is ES5, and no module, so that any browser can read it.

var TOO_OLD =
  "This browser is too old for the card table. Update it, or use a newer device. " +
  "You need at least iOS 16, Safari 16, Chrome 108 or Firefox 121.";
// The newest features that the table needs: the last that Safari, Chrome and Firefox each gained.
var NEEDED = ["(container-type: inline-size)", "(height: 1dvh)", "selector(:has(a))"];

/**
 * Can the table open here? If not, a notice takes the place of all that is in `place`.
 * @param {HTMLElement} place
 */
function admit(place) {
  if (window.CSS && CSS.supports && CSS.supports(NEEDED.join(" and "))) return true;
  var notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "margin: 1em; padding: 1em; background: #fbf7ec; color: #1f2622; font: 24px/1.4 Georgia, serif";
  notice.appendChild(document.createTextNode(TOO_OLD));
  place.innerHTML = "";
  place.appendChild(notice);
  return false;
}

// Polyfill AbortSignal.any, which anywidget needs. It came with iOS 17.4, Chrome 116 and Firefox 124.
if (window.AbortSignal && !AbortSignal.any) {
  AbortSignal.any = function (signals) {
    var first = new AbortController();
    Array.from(signals).forEach(function (signal) {
      var follow = function () {
        first.abort(signal.reason);
      };
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: first.signal });
    });
    return first.signal;
  };
}
