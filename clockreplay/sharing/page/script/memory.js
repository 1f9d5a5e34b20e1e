// The place is kept with this entry of the history, so a reload finds it and a copied link does not.
const fingerprint = all("a[download], input[checked]").map((one) => one.href ?? one.id).join();
if (history.state?.fingerprint === fingerprint) {
  for (const input of all("input")) input.checked = history.state.checked.includes(input.id);
}

function remember() {
  try {
    history.replaceState({ fingerprint, checked: all("input:checked").map((one) => one.id) }, "");
  } catch {
    // Some browsers refuse this in a preview, or when it is done too often.
  }
}

addEventListener("change", remember);
