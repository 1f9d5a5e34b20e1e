// Confetti falls when a game is won.
function celebrate(isWanted) {
  const inks = ["#ffd76a", "#ff6b7a", "#fffdf6", "#8fc1ff"];
  const between = (low, high) => low + Math.random() * (high - low);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pieces = Array.from({ length: isWanted && !isCalm ? 36 : 0 }, (_, i) => {
    const piece = Object.assign(document.createElement("b"), { textContent: `${"♣♦♥♠"[i % 4]}\ufe0e` });
    piece.style.cssText = `left:${between(0, 97)}%;color:${inks[(i % 7) % 4]};--time:${between(2, 3.5)}s;
      --wait:${between(0.4, 2)}s;--spin:${between(-600, 600)}deg`;
    return piece;
  });
  const sky = document.getElementById("confetti");
  sky.textContent = "";
  sky.append(...pieces);
}

let wasWon = isWon();
addEventListener("change", ({ target }) => {
  const isNowWon = isWon();
  if (target.name === "deal" || target.name === "screen") celebrate(false);
  else if (isNowWon !== wasWon) celebrate(isNowWon);
  wasWon = isNowWon;
});
