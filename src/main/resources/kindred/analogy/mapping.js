// Lights up the node under the pointer, together with its partner in the other case.
for (const drawing of document.querySelectorAll(".mapping")) {
  drawing.addEventListener("pointerover", (event) => {
    const pair = event.target.closest("[data-pair]")?.dataset.pair;
    for (const part of drawing.querySelectorAll("[data-pair]")) {
      part.classList.toggle("lit", part.dataset.pair === pair);
    }
  });
}
