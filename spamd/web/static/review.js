// Keyboard shortcuts and selection. Every page also works without this file.
// An element with data-key is pressed, or focused, by that key.
"use strict";

const rows = [...document.querySelectorAll("[data-row]")];
const boxes = [...document.querySelectorAll('input[type="checkbox"][name="id"]')];
const all = document.querySelector("[data-all]");
const currentRow = () => document.activeElement.closest("[data-row]");

function showSelection() {
  const count = boxes.filter((box) => box.checked).length;
  all.checked = count === boxes.length;
  all.indeterminate = count > 0 && !all.checked;
  for (const output of document.querySelectorAll("[data-selected]")) {
    output.value = count ? output.dataset.selected.replace("#", count) : "";
  }
}

if (all) {
  let last = null;
  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
    showSelection();
  });
  boxes.forEach((box, place) => {
    box.addEventListener("click", (event) => {
      if (event.shiftKey && last !== null) {
        const range = boxes.slice(Math.min(last, place), Math.max(last, place) + 1);
        for (const other of range) other.checked = box.checked;
      }
      last = place;
      showSelection();
    });
  });
  addEventListener("pageshow", showSelection);
}

function move(step) {
  const place = rows.indexOf(currentRow());
  rows[place < 0 ? 0 : place + step]?.querySelector("summary, a").focus();
}

function press(control) {
  if (control.matches('input[type="search"], textarea')) {
    control.focus();
    control.select();
    return;
  }
  // With nothing selected, an action is for the row that has the focus.
  if (control.name === "do" && boxes.length && !boxes.some((box) => box.checked)) {
    if (!currentRow()) return;
    currentRow().querySelector("input").click();
  }
  control.click();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches('input:not([type="checkbox"]), textarea, select')) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (event.key === "j") move(1);
  else if (event.key === "k") move(-1);
  else if (event.key === "x") currentRow()?.querySelector("input")?.click();
  else if (event.key === "Enter" && boxes.includes(event.target)) currentRow().querySelector("a").click();
  else if (control && !event.repeat) press(control);
  else return;
  event.preventDefault();
});

// A second press would only report that the first had already done the work.
let posting = false;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (posting) event.preventDefault();
  posting = true;
  setTimeout(() => (posting = false), 3000);
});

for (const select of document.querySelectorAll(".search > select")) {
  select.addEventListener("change", () => select.form.requestSubmit());
}

// On a phone the sections scroll sideways.
const section = document.querySelector('.top [aria-current]');
section?.parentElement.scrollTo(section.offsetLeft - innerWidth / 2, 0);

// A notice is for once, and not for a reload or a bookmark.
const address = new URL(location.href);
if (address.searchParams.has("notice")) {
  address.searchParams.delete("notice");
  history.replaceState(null, "", address);
}

if (document.querySelector("[data-reload]")) {
  setInterval(() => document.activeElement.matches("input, select") || location.assign(address), 3000);
}
