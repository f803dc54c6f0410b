// A made-up language that is English with every vowel, S and T accented and doubled. It is over
// 40% longer, and any plain word on a screen has come from outside the catalogue.

const plain = "aeiouystAEIOUYST";
const accented = "áéíóúýśţÁÉÍÓÚÝŚŢ";

/**
 * @param {string} text
 * @returns {string}
 */
export function pseudo(text) {
  return text.replace(/\{[^}]*\}|[aeiouyst]/gi, (found) => {
    const letter = accented[plain.indexOf(found)];
    return letter ? letter + letter.toLowerCase() : found;
  });
}

/**
 * @param {string} json A file of words/.
 * @returns {string}
 */
export function pseudoCatalogue(json) {
  return JSON.stringify(JSON.parse(json), (key, value) =>
    typeof value === "string" && key !== "by" ? pseudo(value) : value,
  );
}
