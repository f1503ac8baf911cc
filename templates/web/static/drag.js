// Dragging moves the two sliders. The server then draws the line and works out its errors.
const form = document.getElementById("line");
const board = document.getElementById("board");
let isFetching = false;
let isStale = false;
let remembering;

async function redraw() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isStale) {
      isStale = false;
      const address = `?${new URLSearchParams(new FormData(form))}`;
      const response = await fetch(address);
      if (!response.ok) return form.submit();
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      for (const part of page.querySelectorAll("[data-live]")) {
        document.getElementById(part.id).replaceChildren(...part.childNodes);
      }
      // Browsers limit how often the address may change.
      clearTimeout(remembering);
      remembering = setTimeout(() => history.replaceState(null, "", address), 200);
    }
  } finally {
    isFetching = false;
  }
}

function startDrag(press) {
  const drawing = document.getElementById("drawing");
  const place = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
  const [from, to] = [...drawing.querySelectorAll(".handle")].map((handle) => handle.cx.baseVal.value);
  const start = place(press);
  const along = (start.x - from) / (to - from);
  const sliders = along < 1 / 3 ? [form.left] : along > 2 / 3 ? [form.right] : [form.left, form.right];
  const before = sliders.map((slider) => slider.valueAsNumber);
  const height = drawing.dataset.bottom - drawing.dataset.top;

  board.setPointerCapture(press.pointerId);
  board.onpointermove = (move) => {
    const rise = (start.y - place(move).y) / height;
    sliders.forEach((slider, at) => (slider.value = before[at] + rise * slider.max));
    redraw();
  };
  board.onlostpointercapture = () => (board.onpointermove = null);
}

if (form) {
  form.addEventListener("input", redraw);
  board.addEventListener("pointerdown", startDrag);
}
