// The place is kept with this entry of the history, so a reload finds it and a copied link does not.
const PAGE_KEY = page.dataset.key;
const inThisTab = history.state?.key === PAGE_KEY ? history.state : { key: PAGE_KEY };

function keepInThisTab(facts) {
  try {
    history.replaceState(Object.assign(inThisTab, facts), "");
  } catch {
    // Some browsers refuse this in a preview, or when it is done too often.
  }
}

for (const input of all("input")) input.checked = inThisTab.checked?.includes(input.id) ?? input.defaultChecked;
addEventListener("change", () => keepInThisTab({ checked: all("input:checked").map((one) => one.id) }));
