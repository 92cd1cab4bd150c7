// Keyboard shortcuts and selection. Every page also works without this file.
// An element with data-key is pressed, or focused, by that key.
"use strict";

const rows = [...document.querySelectorAll("[data-row]")];
const boxes = [...document.querySelectorAll('input[type="checkbox"][name="id"]')];
const all = document.querySelector("[data-all]");
const currentRow = () => document.activeElement.closest("[data-row]");

const matching = document.querySelector('[name="matching"]');

function showSelection() {
  const ticked = boxes.filter((box) => box.checked);
  all.checked = ticked.length === boxes.length;
  all.indeterminate = ticked.length > 0 && !all.checked;
  if (matching && !all.checked) matching.checked = false;
  // A wave's box stands for many messages.
  const count = ticked.reduce((sum, box) => sum + box.value.split(" ").length, 0);
  for (const output of document.querySelectorAll("[data-selected]")) {
    output.value = count && !matching?.checked ? output.dataset.selected.replace("#", count) : "";
  }
}

if (all) {
  let last = null;
  for (const control of matching ? [all, matching] : [all]) {
    control.addEventListener("change", () => {
      for (const box of boxes) box.checked = control.checked;
      showSelection();
    });
  }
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

// The place in a list is kept across an action, or a look at one message.
const address = new URL(location.href);
const listName = new URL(address);
for (const name of ["notice", "undo", "job"]) listName.searchParams.delete(name);
listName.searchParams.sort();
const kept = JSON.parse(sessionStorage.getItem("place"));
let resumeAt = 0;
if (rows.length) {
  if (kept?.list === listName.href && !document.querySelector('[role="alert"]')) {
    scrollTo(0, kept.scrolled);
    resumeAt = Math.min(kept.row, rows.length - 1);
  }
  addEventListener("pagehide", () => {
    const row = boxes.find((box) => box.checked)?.closest("[data-row]") ?? currentRow();
    const place = { list: listName.href, scrolled: scrollY, row: Math.max(rows.indexOf(row), 0) };
    sessionStorage.setItem("place", JSON.stringify(place));
  });
}

function move(step) {
  const place = rows.indexOf(currentRow());
  rows[place < 0 ? resumeAt : place + step]?.querySelector("summary, a").focus();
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
  if (control.name === "do") {
    // The server then asks before it releases more than one.
    control.form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "by_key", value: "yes" }));
  }
  control.click();
}

// A letter that is no shortcut shows that someone is typing, and believes that a box has the focus.
const TYPING_PAUSE = 1500;
let typedAt = -Infinity;
// A release cannot be undone, so its key waits to see whether it was the start of a word.
const RELEASE_DELAY = 400;
let releasing = null;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches('input:not([type="checkbox"]), textarea, select')) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  if (releasing && !event.repeat) {
    clearTimeout(releasing);
    releasing = null;
    typedAt = event.timeStamp;
  }
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  const isShortcut = control || "jkx".includes(event.key);
  if (event.key.length === 1 && event.key !== " " && (!isShortcut || event.timeStamp - typedAt < TYPING_PAUSE)) {
    typedAt = event.timeStamp;
    return;
  }
  if (event.key === "j") move(1);
  else if (event.key === "k") move(-1);
  else if (event.key === "x") currentRow()?.querySelector("input")?.click();
  else if (event.key === "Enter" && boxes.includes(event.target)) currentRow().querySelector("summary, a").click();
  else if (!control || event.repeat) return;
  else if (control.value === "release") releasing = setTimeout(() => ((releasing = null), press(control)), RELEASE_DELAY);
  else press(control);
  event.preventDefault();
});

// Show that a form is at work, and send it only once.
let posting = null;
function stopWorking() {
  posting?.remove();
  posting = null;
}
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (posting) return event.preventDefault();
  posting = Object.assign(document.createElement("p"), { className: "banner working", role: "status" });
  posting.textContent = document.body.dataset.working;
  document.body.append(posting);
  setTimeout(stopWorking, 20000); // by then the browser has been stopped, since the server answers sooner
});
addEventListener("pageshow", stopWorking);

for (const select of document.querySelectorAll(".search > select")) {
  select.addEventListener("change", () => select.form.requestSubmit());
}

// On a phone the sections scroll sideways.
const section = document.querySelector('.top [aria-current]');
section?.parentElement.scrollTo(section.offsetLeft - innerWidth / 2, 0);

// A notice is for once, and not for a reload or a bookmark.
const waiting = document.querySelector("[data-reload]");
for (const name of waiting ? ["notice"] : ["notice", "undo", "job"]) address.searchParams.delete(name);
history.replaceState(null, "", address);

if (waiting) {
  const isInUse = () => posting || document.activeElement.matches("input, select") || boxes.some((box) => box.checked);
  setInterval(() => isInUse() || location.replace(address), 3000);
}
