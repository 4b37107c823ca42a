// Tells a browser older than those in .ci/page/browserslist that it is too old. This file is ES5.
if (!window.understandsThePage) {
  var message = document.getElementById("unstarted");
  message.textContent = message.getAttribute("data-too-old");
  message.className += " too-old";
}
