// A table that is wider than its box says so, and the keyboard can scroll it.
const boxes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const wide = target.scrollWidth > target.clientWidth + 1;
    target.previousElementSibling.hidden = !wide;
    target.tabIndex = wide ? 0 : -1;
  }
});
document.querySelectorAll(".scroll").forEach((box) => boxes.observe(box));
