// The 256 colours of a terminal, and its own two.

export const TEXT_COLOUR = "#d8dcdf";
export const GROUND_COLOUR = "#101214";

const FIRST_SIXTEEN = [
  "#000000", "#d9443c", "#3cb44b", "#d9b330", "#4479e0", "#b85fc9", "#2fb5c0", "#c8ccd0",
  "#7c848c", "#ff6b61", "#5fe06b", "#ffe05a", "#6fa2ff", "#e588f5", "#5fe4ee", "#ffffff",
];
/** The steps of red, green and blue in the cube of 6x6x6 colours that follows those. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_GREY = 232;

/**
 * @param {number} index
 * @returns {string}
 */
export function paletteColour(index) {
  if (index < FIRST_SIXTEEN.length) {
    return FIRST_SIXTEEN[index];
  }
  if (index >= FIRST_GREY) {
    const grey = 8 + 10 * (index - FIRST_GREY);
    return `rgb(${grey},${grey},${grey})`;
  }

  const inCube = index - FIRST_SIXTEEN.length;
  const levels = [36, 6, 1].map((step) => CUBE_LEVELS[Math.floor(inCube / step) % 6]);
  return `rgb(${levels.join()})`;
}
