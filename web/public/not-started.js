// Runs after the page's own script, which an old browser may not even parse. Keep it to ES5.
document.getElementById("not-started").hidden =
  document.getElementById("app").hasChildNodes() ||
  document.documentElement.hasAttribute("data-starting");
