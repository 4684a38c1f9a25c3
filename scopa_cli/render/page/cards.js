// Draws a card from its value and suit. The suits and the figures are symbols in the page.

const SVG = "http://www.w3.org/2000/svg";

// Where the pips of an ace to a seven go, on a card of 60 by 90.
const PIPS = [
  [[30, 57]],
  [[30, 44], [30, 71]],
  [[30, 43], [17, 70], [43, 70]],
  [[18, 44], [42, 44], [18, 71], [42, 71]],
  [[15, 40], [45, 40], [30, 58], [15, 76], [45, 76]],
  [[19, 39], [41, 39], [19, 58], [41, 58], [19, 77], [41, 77]],
  [[13, 39], [47, 39], [13, 58], [30, 58], [47, 58], [13, 77], [47, 77]],
];
const PIP_SIZES = [38, 25, 23, 22, 19, 17, 16];
const FIGURES = { F: "page-boy", J: "page-boy", C: "horse", Q: "queen", R: "king", K: "king" };

function shape(name, attributes, text = "") {
  const node = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.textContent = text;
  return node;
}

function symbol(id, x, y, size) {
  return shape("use", { href: `#${id}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

// A face without a value is a card that nobody noted.
function drawCard(face, pack) {
  const suit = `${pack}-${face.suit}`;
  const card = shape("svg", { viewBox: "0 0 60 90", class: `card ${suit}`, role: "img" });
  card.append(shape("title", {}, face.name));
  if (!face.value) {
    card.append(shape("text", { x: 30, y: 54, "text-anchor": "middle" }, "??"));
    return card;
  }
  // French cards are known by their letters, Italian ones by what they capture.
  const letterLeads = face.letter && pack === "french";
  card.append(shape("text", { x: 5, y: 23 }, letterLeads ? face.letter : face.value));
  card.append(symbol(suit, 46, 14, 19));
  if (face.letter in FIGURES) {
    card.append(symbol(FIGURES[face.letter], 33, 59, 46));
    card.append(shape("text", { x: 3.5, y: 43, class: "minor" }, letterLeads ? face.value : face.letter));
  } else {
    const size = PIP_SIZES[face.value - 1];
    card.append(...PIPS[face.value - 1].map(([x, y]) => symbol(suit, x, y, size)));
  }
  return card;
}

