// A plain script, since a module cannot report that it, or one of its imports, failed to load.
import("./main.js").catch((error) => {
  console.error(error);
  document.body.classList.remove("ready");
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.className = "bad";
  notice.textContent =
    location.protocol === "file:"
      ? "The games could not be loaded. This page has to be opened from a web server, not as a file."
      : "The games could not be loaded. Check your connection and reload the page. " +
        "They need a recent browser, with WebAssembly switched on.";
});
