// The console's frame on the canvas, and its lights above it.

const WIDTH = 160;
const HEIGHT = 128;

// The canvas's pixel for each of the console's, which is RGB565 with its high byte first.
// A part's top bits are repeated below it, so that white is white.
function palette() {
  const rgba = new Uint8Array(4 << 16).fill(255);
  for (let pixel = 0; pixel < 1 << 16; pixel++) {
    const red = (pixel >> 3) & 31;
    const green = ((pixel & 7) << 3) | (pixel >> 13);
    const blue = (pixel >> 8) & 31;
    rgba[4 * pixel] = (red << 3) | (red >> 2);
    rgba[4 * pixel + 1] = (green << 2) | (green >> 4);
    rgba[4 * pixel + 2] = (blue << 3) | (blue >> 2);
  }
  return new Uint32Array(rgba.buffer);
}

export function openScreen() {
  const context = document.getElementById("screen").getContext("2d", { alpha: false });
  const colours = palette();
  const frame = new Uint16Array(WIDTH * HEIGHT);
  const picture = context.createImageData(WIDTH, HEIGHT);
  const pixels = new Uint32Array(picture.data.buffer);
  let changed = false;

  return {
    take(bytes) {
      new Uint8Array(frame.buffer).set(bytes);
      changed = true;
    },

    paint() {
      if (!changed) return;
      changed = false;
      for (let at = 0; at < WIDTH * HEIGHT; at++) pixels[at] = colours[frame[at]];
      context.putImageData(picture, 0, 0);
    },
  };
}

// Keeps `--zoom` as large as there is room for, with a whole number of the display's pixels to each of ours.
export function keepCrisp() {
  const room = document.getElementById("room");
  function fit() {
    const { width, height } = room.getBoundingClientRect();
    const most = devicePixelRatio * Math.min(width / WIDTH, height / HEIGHT);
    document.body.style.setProperty("--zoom", (Math.floor(most) || most) / devicePixelRatio);
  }
  new ResizeObserver(fit).observe(room);
  (function onNewDensity() {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onNewDensity, { once: true });
  })();
}

// `value` is how many << 24 | 0xRRGGBB. An LED looks bright at a tenth of its power, where a pixel does not.
export function showLights(value) {
  const parts = [16, 8, 0].map((shift) => (value >> shift) & 255);
  const brightest = Math.max(...parts);
  const lights = document.getElementById("lights");
  lights.style.setProperty("--glow", `rgb(${parts.map((part) => Math.round((255 * part) / (brightest || 1)))})`);
  [...lights.children].forEach((light, at) => light.classList.toggle("lit", brightest > 0 && at < value >> 24));
}
