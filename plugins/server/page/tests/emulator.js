// Holds the page's screen equal to that of xterm.js, given the same bytes.

import assert from "node:assert/strict";

import xterm from "@xterm/headless";

/** In characters, colours and attributes. */
export async function assertSameAsEmulator(guest) {
  const { output, window, cells, wrongPixels } = await guest.page.evaluate(lookAtPage);
  const emulator = new xterm.Terminal({
    cols: window.columns,
    rows: window.rows,
    allowProposedApi: true,
    windowOptions: { setWinSizeChars: true },
  });
  // xterm.js leaves a change of size to its host.
  emulator.parser.registerCsiHandler({ final: "t" }, ([kind, rows, columns]) => {
    if (kind === 8) {
      emulator.resize(columns, rows);
    }
    return true;
  });
  await new Promise((done) => emulator.write(output, done));

  assert.equal(cells.length, emulator.rows);
  for (const [y, row] of cells.entries()) {
    const line = emulator.buffer.active.getLine(y);
    const expected = Array.from({ length: emulator.cols }, (_, x) => asOurs(line.getCell(x)));
    assert.deepEqual(row, expected, `row ${y}`);
  }
  assert.equal(wrongPixels, 0);
}

function asOurs(cell) {
  return {
    text: cell.getWidth() === 0 ? "" : cell.getChars() || " ",
    pen: {
      foreground: cell.isFgDefault() ? null : cell.getFgColor(),
      background: cell.isBgDefault() ? null : cell.getBgColor(),
      isBold: Boolean(cell.isBold()),
      isReversed: Boolean(cell.isInverse()),
    },
  };
}

/** Runs in the page. What it has drawn row by row must be what it would draw from nothing. */
function lookAtPage() {
  const { display, screen } = globalThis.ecsnake;
  const pixels = () => {
    display.draw(screen());
    return display.context.getImageData(0, 0, display.canvas.width, display.canvas.height).data;
  };
  const drawn = pixels();
  display.fittedTo = "";
  const redrawn = pixels();

  return {
    output: globalThis.recorded.output.join(""),
    window: globalThis.recorded.hello.window,
    cells: screen().cells,
    wrongPixels: drawn.reduce((count, value, index) => count + (value !== redrawn[index]), 0),
  };
}
